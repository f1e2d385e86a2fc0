#include "pages/pacman/panel/ff-team-form.h"

#include "base/ff-text.h"
#include "geo/ff-coordinates.h"
#include "pages/pacman/panel/ff-rules-form.h"
#include "pages/pacman/state/ff-item-search.h"
#include "widgets/ff-widget-utils.h"

#include <glib/gi18n.h>
#include <math.h>

#define NOWHERE ((FfGpsLocation){ NAN, NAN })

static const struct
{
  const char *label;
  double speed;
} PACES[] = {
  { N_ ("Walk, 5 km/h"), FF_WALKING_SPEED },
  { N_ ("Run, 10 km/h"), 2.8 },
  { N_ ("Cycle, 15 km/h"), 4.2 },
  { N_ ("Drive, 40 km/h"), 11 },
};

struct _FfTeamForm
{
  GtkBox parent_instance;

  GtkScrolledWindow *scrolled;
  GtkSpinButton *count;
  GtkDropDown *pace;
  GtkStringList *paces;
  GtkEditable *start;
  GtkLabel *start_error;
  GtkCheckButton *is_stop;
  FfRulesForm *rules;

  FfEditor *editor;
  FfPacmanGame *game; /* weak: the one that the start was offered for */

  /* The start that the form filled in last. Names need not be unique, so its place is kept. */
  char *offered_text;
  FfGpsLocation offered_location;
  FfGpsLocation pointed_at; /* the selected fruit or the marker, when last seen, or NOWHERE */
};

G_DEFINE_FINAL_TYPE (FfTeamForm, ff_team_form, GTK_TYPE_BOX)

gboolean
ff_team_form_is_needed (FfEditor *editor)
{
  const FfScene *scene = ff_editor_get_scene (editor);

  return ff_scene_count (scene, FF_KIND_PACMAN) == 0 && ff_scene_count (scene, FF_KIND_FRUIT) > 0;
}

/* The start */

/* With a NULL @name, the position is shown. */
static void
offer_start (FfTeamForm *self, const char *name, FfGpsLocation location)
{
  g_free (self->offered_text);
  self->offered_text =
      name != NULL ? ff_text_printable (name) : ff_coordinates_to_string (location);
  self->offered_location = location;
  gtk_editable_set_text (self->start, self->offered_text);
  ff_entry_show_error (self->start, self->start_error, NULL);
}

/* The fruit that is called "Start", or else the first. */
static const FfItem *
find_likely_start (const FfScene *scene)
{
  const FfItem *fruit = ff_item_search_fruit (scene, "start");

  return fruit != NULL ? fruit : ff_scene_get (scene, FF_KIND_FRUIT, 0);
}

/* Offers the one selected fruit or the result of Go To, but only when that is new, so that other
 * changes leave a typed start alone. */
static void
follow_map (FfTeamForm *self)
{
  const gboolean has_fruit = ff_editor_count_selected (self->editor) == 1 &&
                             ff_editor_get_primary (self->editor)->kind == FF_KIND_FRUIT;
  const FfItem *fruit = has_fruit ? ff_editor_get_selected_item (self->editor) : NULL;
  const FfGpsLocation *location =
      has_fruit ? &fruit->location : ff_editor_get_marker (self->editor);

  if (location != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      (location->lat != self->pointed_at.lat || location->lon != self->pointed_at.lon))
    offer_start (self, has_fruit ? fruit->id : NULL, *location);
  self->pointed_at = location != NULL ? *location : NOWHERE;
}

static void
on_editor_changed (FfTeamForm *self)
{
  const FfItem *fruit;

  if (!ff_team_form_is_needed (self->editor))
    g_clear_weak_pointer (&self->game);
  else if (g_set_weak_pointer (&self->game, ff_editor_get_game (self->editor)))
    {
      fruit = find_likely_start (ff_editor_get_scene (self->editor));
      offer_start (self, fruit->id, fruit->location);
      self->pointed_at = NOWHERE;
      gtk_check_button_set_active (self->is_stop, TRUE);
      gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scrolled), 0);
    }
  else if (!ff_editor_is_adding (self->editor))
    follow_map (self);
}

/* Finds the first fruit at @location. */
static gboolean
find_fruit_at (const FfScene *scene, FfGpsLocation location, FfSlot *slot)
{
  for (guint i = 0; i < ff_scene_count (scene, FF_KIND_FRUIT); i++)
    if (ff_gps_location_distance (ff_scene_get (scene, FF_KIND_FRUIT, i)->location, location) == 0)
      {
        *slot = (FfSlot){ FF_KIND_FRUIT, i };
        return TRUE;
      }

  return FALSE;
}

static gboolean
read_start (FfTeamForm *self, FfGpsLocation *location)
{
  const FfScene *scene = ff_editor_get_scene (self->editor);
  g_autofree char *typed = g_strdup (gtk_editable_get_text (self->start));
  const char *text = ff_text_trim (typed);
  const FfItem *fruit;
  FfSlot slot;

  /* An edit may have moved or removed the offered fruit. */
  *location = self->offered_location;
  if (g_strcmp0 (text, self->offered_text) == 0 && find_fruit_at (scene, *location, &slot))
    return TRUE;

  fruit = ff_item_search_fruit (scene, text);
  if (fruit != NULL)
    *location = fruit->location;
  return fruit != NULL || ff_coordinates_parse (text, location) == NULL;
}

static void
add_team (FfTeamForm *self, FfGpsLocation start)
{
  FfPacmanGame *game = ff_editor_get_game (self->editor);
  const gboolean is_stop = gtk_check_button_get_active (self->is_stop);
  FfSlot slot;

  gtk_spin_button_update (self->count);
  ff_pacman_game_add_team (game, gtk_spin_button_get_value_as_int (self->count), start,
                           PACES[gtk_drop_down_get_selected (self->pace)].speed, 1);
  if (!is_stop && find_fruit_at (ff_pacman_game_get_scene (game), start, &slot))
    {
      ff_pacman_game_remove (game, &slot, 1);
      ff_game_join_changes (FF_GAME (game));
    }
}

static void
on_confirmed (FfTeamForm *self)
{
  FfGpsLocation start;
  const gboolean has_start = read_start (self, &start);

  ff_entry_show_error (self->start, self->start_error,
                       has_start ? NULL : _ ("No point has that name, and it is not a position."));
  if (!has_start)
    gtk_widget_grab_focus (GTK_WIDGET (self->start));
  else if (ff_rules_form_commit (self->rules))
    {
      add_team (self, start);
      gtk_widget_activate_action (GTK_WIDGET (self), "pacman.plan", NULL);
    }
}

/* The widget */

static void
ff_team_form_finalize (GObject *object)
{
  FfTeamForm *self = FF_TEAM_FORM (object);

  g_clear_weak_pointer (&self->game);
  g_clear_object (&self->editor);
  g_free (self->offered_text);

  G_OBJECT_CLASS (ff_team_form_parent_class)->finalize (object);
}

static void
ff_team_form_class_init (FfTeamFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ff_team_form_finalize;

  g_type_ensure (FF_TYPE_RULES_FORM);
  ff_widget_class_set_template (widget_class, "team-form");
  gtk_widget_class_bind_template_child (widget_class, FfTeamForm, count);
  gtk_widget_class_bind_template_child (widget_class, FfTeamForm, pace);
  gtk_widget_class_bind_template_child (widget_class, FfTeamForm, paces);
  gtk_widget_class_bind_template_child (widget_class, FfTeamForm, start);
  gtk_widget_class_bind_template_child (widget_class, FfTeamForm, start_error);
  gtk_widget_class_bind_template_child (widget_class, FfTeamForm, rules);
  gtk_widget_class_bind_template_child (widget_class, FfTeamForm, is_stop);
  gtk_widget_class_bind_template_child (widget_class, FfTeamForm, scrolled);
  gtk_widget_class_bind_template_callback (widget_class, on_confirmed);
}

static void
ff_team_form_init (FfTeamForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->count, 1, ff_kind_get_limit (FF_KIND_PACMAN));
  for (guint i = 0; i < G_N_ELEMENTS (PACES); i++)
    gtk_string_list_append (self->paces, _ (PACES[i].label));
}

void
ff_team_form_bind (FfTeamForm *self, FfEditor *editor)
{
  g_return_if_fail (FF_IS_TEAM_FORM (self));

  self->editor = g_object_ref (editor);
  ff_rules_form_bind (self->rules, editor);
  g_signal_connect_object (editor, "changed", G_CALLBACK (on_editor_changed), self,
                           G_CONNECT_SWAPPED);
  on_editor_changed (self);
}
