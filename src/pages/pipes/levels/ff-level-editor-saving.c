#include "pages/pipes/levels/ff-level-editor-private.h"

#include "games/pipes/levels/ff-level-file.h"
#include "pages/pipes/levels/ff-level-library.h"
#include "widgets/ff-dialogs.h"
#include "widgets/ff-user-text.h"

#include <glib/gi18n.h>

static void
set_saving (FfLevelEditor *self, gboolean is_saving)
{
  self->is_saving = is_saving;
  ff_level_editor_update (self);
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (FfLevelEditor) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (FfLevelSet) set = ff_level_file_finish (result, &error);

  if (ff_level_editor_is_closed (self))
    return;

  set_saving (self, FALSE);
  if (set == NULL)
    {
      ff_info_bar_add (self->failures, _ ("Could Not Save"), error->message);
      if (g_error_matches (error, FF_LEVEL_FILE_ERROR, FF_LEVEL_FILE_ERROR_HOLDS_SET))
        ff_info_bar_offer (self->failures, _ ("_Add to It"), "editor.add-to-destination");
      return;
    }

  g_signal_emit_by_name (self, "saved", set);
  gtk_window_close (GTK_WINDOW (self));
}

/* Takes a reference to @self. */
static void
save_to (FfLevelEditor *self, GFile *file, GFile *base)
{
  g_autoptr (FfLevelEditor) held = self;
  FfLevel level;

  if (file == NULL || ff_level_editor_is_closed (self))
    return;

  level = ff_level_draft_get_level (self->draft);
  g_set_object (&self->destination, file);
  ff_info_bar_clear (self->failures);
  set_saving (self, TRUE);
  ff_level_file_save_async (file, base, &level, on_saved, g_steal_pointer (&held));
}

static void
save_alone_to (GFile *file, gpointer self)
{
  save_to (self, file, NULL);
}

static void
save_with_set_to (GFile *file, gpointer self)
{
  save_to (self, file, ff_level_set_get_file (FF_LEVEL_EDITOR (self)->set));
}

static void
choose_file (FfLevelEditor *self, const char *name, FfFileChosenFunc callback)
{
  FfSaveDialogOptions choice = { _ ("Save Levels"), .name = name,
                                 .kinds = { { _ ("Levels"), { "txt" } } } };

  ff_dialog_choose_to_save (GTK_WINDOW (self), &choice, callback, g_object_ref (self));
}

static void
on_save_alone (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  choose_file (self, "level.txt", save_alone_to);
}

/* Fivefold's own levels are part of the program, so adding to them makes a copy. */
static void
on_add (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FfLevelEditor *self = user_data;

  if (ff_level_library_is_built_in (self->set))
    choose_file (self, "map.txt", save_with_set_to);
  else
    save_with_set_to (ff_level_set_get_file (self->set), g_object_ref (self));
}

static void
on_add_to_destination (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FfLevelEditor *self = user_data;

  save_to (g_object_ref (self), self->destination, self->destination);
}

void
ff_level_editor_add_saving (FfLevelEditor *self)
{
  static const GActionEntry actions[] = {
    { "save-alone", on_save_alone },
    { "add", on_add },
    { "add-to-destination", on_add_to_destination },
  };
  g_autofree char *title = ff_level_library_get_title (self->set);
  g_autofree char *name = ff_menu_escape (title);
  g_autofree char *label = g_strdup_printf (_ ("A_dd to “%s”"), name);

  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), actions, G_N_ELEMENTS (actions),
                                   self);
  g_menu_append (
      self->save_menu,
      ff_level_library_is_built_in (self->set) ? _ ("A_dd to a Copy of Fivefold’s Levels…") : label,
      "editor.add");
}
