#include "pages/pipes/levels/ff-level-editor.h"

#include "games/pipes/levels/ff-level-draft-file.h"
#include "games/pipes/levels/ff-level-file.h"
#include "pages/pipes/ff-par.h"
#include "pages/pipes/ff-piece-art.h"
#include "pages/pipes/levels/ff-level-draft-board.h"
#include "pages/pipes/levels/ff-level-library.h"
#include "widgets/board/ff-board-announcer.h"
#include "widgets/ff-breakpoint-bin.h"
#include "widgets/ff-dialogs.h"
#include "widgets/ff-info-bar.h"
#include "widgets/ff-settings.h"
#include "widgets/ff-user-text.h"
#include "widgets/ff-widget-utils.h"

#include <glib/gi18n.h>

#define ICON_PIXELS 32

struct _FfLevelEditor
{
  FfModalWindow parent_instance;

  FfBreakpointBin *breakpoints;
  FfInfoBar *failures;
  GtkStack *modes;
  FfBoard *draft_board, *trial_board;
  GtkScrolledWindow *tools;
  GtkBox *brushes;
  GtkWidget *draft_switcher;
  GtkLabel *draft_number;
  GtkLabel *rows, *columns;
  GtkLabel *turns;
  GtkLabel *status;
  FfSolverSummary *par;
  GMenu *save_menu;

  GSimpleActionGroup *actions;
  FfLevelDraftList *drafts; /* NULL while they are being read */
  guint draft_index;
  FfLevelDraft *draft;
  FfPipesGame *trial;
  FfPipesGame *par_game; /* kept while the level is the same, so that par is found once */
  FfLevel par_level;
  FfLevel current_level;
  FfLevelSet *set;
  GFile *destination; /* of the last attempt to save */
  gboolean is_saving;
};

G_DEFINE_FINAL_TYPE (FfLevelEditor, ff_level_editor, FF_TYPE_MODAL_WINDOW)

static const struct
{
  const char *action;
  int kind;
} RESIZINGS[] = {
  { "add-row", FF_LEVEL_DRAFT_ADD_ROW },
  { "drop-row", FF_LEVEL_DRAFT_DROP_ROW },
  { "add-column", FF_LEVEL_DRAFT_ADD_COLUMN },
  { "drop-column", FF_LEVEL_DRAFT_DROP_COLUMN },
};

/* The editor can be destroyed with its parent while a file operation still holds a reference. */
static gboolean
is_closed (FfLevelEditor *self)
{
  return !gtk_widget_get_realized (GTK_WIDGET (self));
}

static gboolean
is_trying (FfLevelEditor *self)
{
  return self->trial != NULL;
}

static FfGame *
get_game (FfLevelEditor *self)
{
  return is_trying (self) ? FF_GAME (self->trial) : FF_GAME (self->draft);
}

static GtkWidget *
get_board (FfLevelEditor *self)
{
  return GTK_WIDGET (is_trying (self) ? self->trial_board : self->draft_board);
}

static void
show_status (FfLevelEditor *self)
{
  g_autofree char *status = NULL;

  g_object_get (get_board (self), "status", &status, NULL);
  gtk_label_set_label (self->status, status);
}

static void
show_turns (FfLevelEditor *self)
{
  const int turns = ff_board_game_get_position (FF_BOARD_GAME (self->trial))->score;

  ff_label_printf (self->turns,
                   ff_board_game_is_over (FF_BOARD_GAME (self->trial))
                       ? ngettext ("Solved in %'d Turn!", "Solved in %'d Turns!", turns)
                       : ngettext ("%'d Turn", "%'d Turns", turns),
                   turns);
}

/* Shows the par of the trial, or of the shuffle that a trial would get. */
static void
show_par (FfLevelEditor *self, const FfLevel *level)
{
  if (self->par_game == NULL || memcmp (level, &self->par_level, sizeof *level) != 0)
    {
      g_clear_object (&self->par_game);
      self->par_game = ff_pipes_game_new (level, 0, FF_PIPES_DEFAULT_SEED);
      self->par_level = *level;
    }

  ff_solver_summary_show (self->par,
                          FF_BOARD_GAME (is_trying (self) ? self->trial : self->par_game));
}

static void
update_controls (FfLevelEditor *self)
{
  FfLevel level = ff_level_draft_get_level (self->draft);
  FfBoardGame *draft = FF_BOARD_GAME (self->draft);
  gboolean is_loaded = self->drafts != NULL;
  gboolean is_complete = is_loaded && ff_level_check (&level) == NULL;

  ff_label_printf (self->rows, ngettext ("%d Row", "%d Rows", level.rows), level.rows);
  ff_label_printf (self->columns, ngettext ("%d Column", "%d Columns", level.columns),
                   level.columns);
  for (guint i = 0; i < G_N_ELEMENTS (RESIZINGS); i++)
    ff_action_set_enabled (self->actions, RESIZINGS[i].action,
                           is_loaded && !is_trying (self) &&
                               ff_rules_check_move (ff_board_game_get_rules (draft),
                                                    ff_board_game_get_position (draft),
                                                    (FfMove){ RESIZINGS[i].kind }) == NULL);

  ff_action_set_enabled (self->actions, "undo", ff_game_can_undo (get_game (self)));
  ff_action_set_enabled (self->actions, "redo", ff_game_can_redo (get_game (self)));
  ff_action_set_enabled (self->actions, "try", is_complete);
  ff_action_set_enabled (self->actions, "save-alone", is_complete && !self->is_saving);
  ff_action_set_enabled (self->actions, "add", is_complete && !self->is_saving);
  ff_action_set_enabled (self->actions, "add-to-destination", is_complete && !self->is_saving);
  gtk_widget_set_sensitive (GTK_WIDGET (self->modes), is_loaded);
  gtk_widget_set_visible (GTK_WIDGET (self->par), is_complete);
  show_status (self);
  if (is_complete)
    show_par (self, &level);
  if (is_trying (self))
    show_turns (self);
}

/* The drafts */

static void
set_draft (FfLevelEditor *self, FfLevelDraft *draft)
{
  if (self->draft != NULL)
    g_signal_handlers_disconnect_by_data (self->draft, self);

  g_set_object (&self->draft, draft);
  ff_board_set_game (self->draft_board, FF_BOARD_GAME (draft));
  g_signal_connect_object (draft, "changed", G_CALLBACK (update_controls), self, G_CONNECT_SWAPPED);
}

static void
show_draft (FfLevelEditor *self, guint index)
{
  const GPtrArray *files = self->drafts->files;

  self->draft_index = index % files->len;
  set_draft (self, ff_level_draft_file_get_draft (g_ptr_array_index (files, self->draft_index)));
  ff_label_printf (self->draft_number, _ ("Draft %u of %u"), self->draft_index + 1, files->len);
  gtk_widget_set_visible (self->draft_switcher, files->len > 1);
  update_controls (self);
}

static void
on_next_draft (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FfLevelEditor *self = user_data;

  show_draft (self, self->draft_index + 1);
}

static void
on_draft_write_failed (FfLevelEditor *self, const char *message)
{
  if (is_closed (self))
    return;

  ff_info_bar_clear (self->failures);
  ff_info_bar_add (self->failures, _ ("Could Not Keep the Draft"), message);
}

static void
on_drafts_loaded (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (FfLevelEditor) self = user_data;
  g_autoptr (FfLevelDraftList) drafts = ff_level_draft_file_load_all_finish (result);
  g_autoptr (GSettings) settings = ff_settings_new ("pipes");

  if (drafts->is_migrated)
    g_settings_reset (settings, "draft");
  if (is_closed (self))
    return;

  if (drafts->problems->len > 0)
    ff_info_bar_add (self->failures, _ ("Could Not Open a Draft"), drafts->problems->str);
  for (guint i = 0; i < drafts->files->len; i++)
    g_signal_connect_object (g_ptr_array_index (drafts->files, i), "failed",
                             G_CALLBACK (on_draft_write_failed), self, G_CONNECT_SWAPPED);

  self->drafts = g_steal_pointer (&drafts);
  show_draft (self, 0);
  gtk_widget_grab_focus (GTK_WIDGET (self->draft_board));
}

static void
load_drafts (FfLevelEditor *self)
{
  g_autoptr (GSettings) settings = ff_settings_new ("pipes");
  g_autofree char *old_text = g_settings_get_string (settings, "draft");

  ff_level_draft_file_load_all_async (old_text, on_drafts_loaded, g_object_ref (self));
}

/* Painting */

static void
on_resize (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  for (guint i = 0; i < G_N_ELEMENTS (RESIZINGS); i++)
    if (g_str_equal (g_action_get_name (G_ACTION (action)), RESIZINGS[i].action))
      ff_board_play (FF_LEVEL_EDITOR (self)->draft_board, (FfMove){ RESIZINGS[i].kind });
}

static void
on_copy (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FfLevelEditor *self = user_data;

  ff_level_draft_set_level (self->draft, &self->current_level);
}

static void
on_clear (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  FfLevelEditor *self = user_data;
  FfLevel level = ff_level_draft_get_level (self->draft);

  ff_level_draft_set_level (self->draft, &(FfLevel){ level.rows, level.columns });
}

static void
on_undo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ff_game_undo (get_game (self));
}

static void
on_redo (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ff_game_redo (get_game (self));
}

static void
draw_brush (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer piece)
{
  ff_piece_enter_cell (cr, (FfPoint){ width / 2.0, height / 2.0 }, MIN (width, height));
  ff_piece_draw (cr, &(FfPieceLook){ GPOINTER_TO_INT (piece) });
}

static void
add_brush (FfLevelEditor *self, FfPiece piece, const char *name)
{
  GtkWidget *icon = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", ICON_PIXELS,
                                  "content-height", ICON_PIXELS, NULL);
  g_autofree char *key = g_strdup_printf ("%d", piece + 1);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "has-frame", FALSE,
                                    "focus-on-click", FALSE, "action-name", "editor.brush",
                                    "action-target", g_variant_new_int32 (piece), NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (icon), draw_brush, GINT_TO_POINTER (piece),
                                  NULL);
  gtk_box_append (GTK_BOX (box), icon);
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", name, "hexpand", TRUE,
                                               "xalign", 0.0, NULL));
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", key, "css-classes",
                                               (const char *[]){ "dim-label", NULL }, NULL));
  ff_widget_set_accessible_label (button, name);
  gtk_box_append (self->brushes, button);
}

/* Upright on a phone, the tools are below the board, and the brushes are a row of pictures. */
static void
update_layout (FfLevelEditor *self)
{
  const gboolean is_portrait = ff_breakpoint_bin_is_portrait (self->breakpoints);

  gtk_scrolled_window_set_policy (self->tools, GTK_POLICY_NEVER,
                                  is_portrait ? GTK_POLICY_NEVER : GTK_POLICY_AUTOMATIC);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->brushes), is_portrait
                                                                      ? GTK_ORIENTATION_HORIZONTAL
                                                                      : GTK_ORIENTATION_VERTICAL);
  for (GtkWidget *brush = gtk_widget_get_first_child (GTK_WIDGET (self->brushes)); brush != NULL;
       brush = gtk_widget_get_next_sibling (brush))
    {
      GtkWidget *box = gtk_button_get_child (GTK_BUTTON (brush));
      GtkWidget *key = gtk_widget_get_last_child (box);

      gtk_widget_set_halign (box, is_portrait ? GTK_ALIGN_CENTER : GTK_ALIGN_FILL);
      gtk_widget_set_visible (gtk_widget_get_prev_sibling (key), !is_portrait);
      gtk_widget_set_visible (key, !is_portrait);
    }
}

/* Trying */

static void
start_trial (FfLevelEditor *self)
{
  FfLevel level = ff_level_draft_get_level (self->draft);

  self->trial = ff_pipes_game_new (&level, 0, FF_PIPES_DEFAULT_SEED);
  ff_board_set_game (self->trial_board, FF_BOARD_GAME (self->trial));
  g_signal_connect_object (self->trial, "changed", G_CALLBACK (update_controls), self,
                           G_CONNECT_SWAPPED);
}

static void
on_try (GSimpleAction *action, GVariant *state, gpointer user_data)
{
  FfLevelEditor *self = user_data;

  /* Clear the focus first. If it were hidden with its board, GTK would move it to the next widget.
   */
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  g_clear_object (&self->trial);
  if (g_variant_get_boolean (state))
    start_trial (self);

  g_simple_action_set_state (action, state);
  gtk_stack_set_visible_child_name (self->modes, is_trying (self) ? "try" : "paint");
  gtk_widget_grab_focus (get_board (self));
  update_controls (self);
}

/* Saving */

static void
on_saved (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (FfLevelEditor) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (FfLevelSet) set = ff_level_file_finish (result, &error);

  if (is_closed (self))
    return;

  self->is_saving = FALSE;
  update_controls (self);
  if (set == NULL)
    {
      ff_info_bar_add (self->failures, _ ("Could Not Save"), error->message);
      if (g_error_matches (error, FF_LEVEL_FILE_ERROR, FF_LEVEL_FILE_ERROR_HOLDS_SET))
        ff_info_bar_add_button (self->failures, _ ("_Add to It"), "editor.add-to-destination");
      return;
    }

  g_signal_emit_by_name (self, "saved", set);
  gtk_window_close (GTK_WINDOW (self));
}

/* Consumes a reference to @self. The level is saved to @file, after the levels of @base if that is
 * not NULL. */
static void
save_to (FfLevelEditor *self, GFile *file, GFile *base)
{
  g_autoptr (FfLevelEditor) held = self;
  FfLevel level;

  if (file == NULL || is_closed (self))
    return;

  level = ff_level_draft_get_level (self->draft);
  g_set_object (&self->destination, file);
  ff_info_bar_clear (self->failures);
  self->is_saving = TRUE;
  update_controls (self);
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
  FfSaveDialogOptions options = { _ ("Save Levels"), .name = name,
                                  .filters = { { _ ("Levels"), { "txt" } } } };

  ff_dialog_choose_to_save (GTK_WINDOW (self), &options, callback, g_object_ref (self));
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

static void
add_save_menu_item (FfLevelEditor *self)
{

  g_autofree char *title = ff_level_library_get_title (self->set);
  g_autofree char *name = ff_menu_escape (title);
  g_autofree char *label = g_strdup_printf (_ ("A_dd to “%s”"), name);

  g_menu_append (
      self->save_menu,
      ff_level_library_is_built_in (self->set) ? _ ("A_dd to a Copy of Fivefold’s Levels…") : label,
      "editor.add");
}

/* The window */

static gboolean
ff_level_editor_back_out (FfModalWindow *window)
{
  FfLevelEditor *self = FF_LEVEL_EDITOR (window);

  return is_trying (self) && gtk_widget_activate_action (GTK_WIDGET (self), "editor.try", NULL);
}

/* The window stays open during a save, so that a failure can be shown. */
static gboolean
ff_level_editor_close_request (GtkWindow *window)
{
  return FF_LEVEL_EDITOR (window)->is_saving ||
         GTK_WINDOW_CLASS (ff_level_editor_parent_class)->close_request (window);
}

static void
ff_level_editor_dispose (GObject *object)
{
  FfLevelEditor *self = FF_LEVEL_EDITOR (object);

  G_OBJECT_CLASS (ff_level_editor_parent_class)->dispose (object);

  g_clear_object (&self->actions);
  g_clear_pointer (&self->drafts, ff_level_draft_list_free);
  g_clear_object (&self->destination);
  g_clear_object (&self->draft);
  g_clear_object (&self->par_game);
  g_clear_object (&self->trial);
}

static void
ff_level_editor_finalize (GObject *object)
{
  g_clear_object (&FF_LEVEL_EDITOR (object)->set);

  G_OBJECT_CLASS (ff_level_editor_parent_class)->finalize (object);
}

const FfKey FF_LEVEL_EDITOR_KEYS[] = {
  { "1|KP_1", "editor.brush(0)", N_ ("Choose a Piece") },
  { "2|KP_2", "editor.brush(1)" },
  { "3|KP_3", "editor.brush(2)" },
  { "4|KP_4", "editor.brush(3)" },
  { "5|KP_5", "editor.brush(4)" },
  { "<Alt>Left", "editor.drop-column", N_ ("Fewer or More Columns") },
  { "<Alt>Right", "editor.add-column" },
  { "<Alt>Up", "editor.drop-row", N_ ("Fewer or More Rows") },
  { "<Alt>Down", "editor.add-row" },
  { "<Control>z", "editor.undo", N_ ("Undo") },
  { "<Control><Shift>z|<Control>y", "editor.redo", N_ ("Redo") },
  { "<Control>t", "editor.try", N_ ("Try the Level") },
  { "<Control>s", "editor.save-alone", N_ ("Save") },
  { "<Control>w", "window.close", N_ ("Close") },
  { NULL },
};

static void
ff_level_editor_class_init (FfLevelEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ff_level_editor_dispose;
  FF_MODAL_WINDOW_CLASS (klass)->cancel_operation = ff_level_editor_back_out;
  G_OBJECT_CLASS (klass)->finalize = ff_level_editor_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = ff_level_editor_close_request;

  g_signal_new ("saved", FF_TYPE_LEVEL_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, FF_TYPE_LEVEL_SET);

  g_type_ensure (FF_TYPE_LEVEL_DRAFT_BOARD);
  g_type_ensure (FF_TYPE_INFO_BAR);
  g_type_ensure (FF_TYPE_PAR);
  ff_widget_class_set_template (widget_class, "level-editor");
  gtk_widget_class_bind_template_child (widget_class, FfLevelEditor, breakpoints);
  gtk_widget_class_bind_template_child (widget_class, FfLevelEditor, failures);
  gtk_widget_class_bind_template_child (widget_class, FfLevelEditor, modes);
  gtk_widget_class_bind_template_child (widget_class, FfLevelEditor, draft_board);
  gtk_widget_class_bind_template_child (widget_class, FfLevelEditor, trial_board);
  gtk_widget_class_bind_template_child (widget_class, FfLevelEditor, tools);
  gtk_widget_class_bind_template_child (widget_class, FfLevelEditor, brushes);
  gtk_widget_class_bind_template_child (widget_class, FfLevelEditor, draft_switcher);
  gtk_widget_class_bind_template_child (widget_class, FfLevelEditor, draft_number);
  gtk_widget_class_bind_template_child (widget_class, FfLevelEditor, rows);
  gtk_widget_class_bind_template_child (widget_class, FfLevelEditor, columns);
  gtk_widget_class_bind_template_child (widget_class, FfLevelEditor, turns);
  gtk_widget_class_bind_template_child (widget_class, FfLevelEditor, status);
  gtk_widget_class_bind_template_child (widget_class, FfLevelEditor, par);
  gtk_widget_class_bind_template_child (widget_class, FfLevelEditor, save_menu);
  gtk_widget_class_bind_template_callback (widget_class, update_layout);
  gtk_widget_class_bind_template_callback (widget_class, show_status);
}

static void
add_actions (FfLevelEditor *self)
{
  static const GActionEntry actions[] = {
    { "undo", on_undo },
    { "redo", on_redo },
    { "copy", on_copy },
    { "clear", on_clear },
    { "next-draft", on_next_draft },
    { "save-alone", on_save_alone },
    { "add", on_add },
    { "add-to-destination", on_add_to_destination },
    { "try", .state = "false", .change_state = on_try },
  };
  g_autoptr (GPropertyAction) brush = g_property_action_new ("brush", self->draft_board, "brush");

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), actions, G_N_ELEMENTS (actions),
                                   self);
  for (guint i = 0; i < G_N_ELEMENTS (RESIZINGS); i++)
    g_action_map_add_action_entries (G_ACTION_MAP (self->actions),
                                     &(GActionEntry){ RESIZINGS[i].action, on_resize }, 1, self);
  g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (brush));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "editor", G_ACTION_GROUP (self->actions));
}

static void
ff_level_editor_init (FfLevelEditor *self)
{
  static const char *const names[FF_N_LEVEL_PIECES] = { N_ ("Straight"), N_ ("Curve"),
                                                        N_ ("Three-Way"), N_ ("Tap"), N_ ("Sink") };
  g_autoptr (FfLevelDraft) placeholder = ff_level_draft_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  ff_board_announcer_add (self->draft_board);
  ff_board_announcer_add (self->trial_board);
  add_actions (self);
  ff_keys_add (self, N_ ("Level Editor"), FF_KEYS_WITH_FOCUS, FF_LEVEL_EDITOR_KEYS);
  for (FfPiece piece = 0; piece < FF_N_LEVEL_PIECES; piece++)
    add_brush (self, piece, _ (names[piece]));

  set_draft (self, placeholder);
}

FfLevelEditor *
ff_level_editor_present (GtkWindow *parent, const FfLevel *current_level, FfLevelSet *set)
{
  FfLevelEditor *self = g_object_new (FF_TYPE_LEVEL_EDITOR, NULL);

  if (current_level != NULL)
    self->current_level = *current_level;
  ff_action_set_enabled (self->actions, "copy", current_level != NULL);
  self->set = g_object_ref (set);
  add_save_menu_item (self);
  update_controls (self);

  ff_window_present_over (GTK_WINDOW (self), parent, 820, 640);
  load_drafts (self);
  return self;
}
