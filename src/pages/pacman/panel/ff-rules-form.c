#include "pages/pacman/panel/ff-rules-form.h"

#include "base/ff-number.h"
#include "base/ff-text.h"
#include "base/ff-time-of-day.h"
#include "widgets/ff-widget-utils.h"

#include <glib/gi18n.h>

struct _FfRulesForm
{
  GtkBox parent_instance;

  GtkSwitch *returns, *avoids_boxes, *has_start;
  GtkEditable *stay, *time;
  GtkLabel *stay_error, *time_error, *zone;
  GtkWidget *boxes_note;
  GtkMenuButton *date;
  GtkCalendar *calendar;

  FfEditor *editor;
  FfPacmanGame *game; /* weak: the one whose rules are shown */
  FfRouteRules shown;
  gboolean refreshing;
};

G_DEFINE_FINAL_TYPE (FfRulesForm, ff_rules_form, GTK_TYPE_BOX)

/* Whether the clock of @start is this computer's. A game from elsewhere keeps its own. */
static gboolean
is_local (GDateTime *start)
{
  g_autoptr (GDateTime) local = g_date_time_to_local (start);

  return local != NULL && g_date_time_get_utc_offset (local) == g_date_time_get_utc_offset (start);
}

/* From the game to the form */

static void
show_start (FfRulesForm *self, GDateTime *start)
{
  /* Translators: a short date for g_date_time_format(), such as "Sat 6 Jun 2026" */
  g_autofree char *date = g_date_time_format (start, _ ("%a %-d %b %Y"));
  g_autofree char *time =
      g_date_time_format (start, g_date_time_get_second (start) != 0 ? "%H:%M:%S" : "%H:%M");
  g_autofree char *zone = is_local (start) ? NULL : g_date_time_format (start, "UTC%:z");

  gtk_menu_button_set_label (self->date, date);
  gtk_calendar_select_day (self->calendar, start);
  gtk_editable_set_text (self->time, time);
  ff_label_show_or_hide (self->zone, zone);
}

static void
show_rules (FfRulesForm *self, const FfRouteRules *rules)
{
  g_autoptr (GDateTime) start = ff_route_rules_get_start (rules);
  g_autofree char *stay = ff_number_to_string (rules->stay);

  self->shown = *rules;
  self->refreshing = TRUE;
  gtk_switch_set_active (self->returns, rules->returns);
  gtk_switch_set_active (self->avoids_boxes, rules->avoids_boxes);
  gtk_switch_set_active (self->has_start, start != NULL);
  gtk_editable_set_text (self->stay, stay);
  if (start != NULL)
    show_start (self, start);
  ff_entry_show_error (self->stay, self->stay_error, NULL);
  ff_entry_show_error (self->time, self->time_error, NULL);
  self->refreshing = FALSE;
}

static void
on_editor_changed (FfRulesForm *self)
{
  const FfScene *scene = ff_editor_get_scene (self->editor);
  const FfRouteRules *rules = ff_scene_get_rules (scene);

  gtk_widget_set_visible (self->boxes_note,
                          rules->avoids_boxes && ff_scene_count (scene, FF_KIND_BOX) == 0);
  if (g_set_weak_pointer (&self->game, ff_editor_get_game (self->editor)) ||
      !ff_route_rules_equal (rules, &self->shown))
    show_rules (self, rules);
}

/* From the form to the game */

static gboolean
read_stay (FfRulesForm *self, FfRouteRules *rules)
{
  g_autofree char *typed = g_strdup (gtk_editable_get_text (self->stay));
  const char *text = ff_text_trim (typed);
  double stay = 0;
  const gboolean is_valid =
      (*text == '\0' || ff_number_parse (text, &stay)) && stay >= 0 && stay <= FF_MAX_STAY;
  g_autofree char *cause =
      is_valid ? NULL : g_strdup_printf (_ ("Give a number of seconds from 0 to %d."), FF_MAX_STAY);

  ff_entry_show_error (self->stay, self->stay_error, cause);
  if (is_valid)
    rules->stay = stay + 0.0; /* not minus zero */
  return is_valid;
}

static GDateTime *
make_next_full_hour (void)
{
  const gint64 hour = G_TIME_SPAN_HOUR / G_TIME_SPAN_SECOND;
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  return g_date_time_new_from_unix_local (g_date_time_to_unix (now) + hour -
                                          (gint64) g_date_time_get_minute (now) * 60 -
                                          g_date_time_get_second (now));
}

static gboolean
read_start (FfRulesForm *self, FfRouteRules *rules)
{
  g_autoptr (GDateTime) old = ff_route_rules_get_start (rules);
  g_autoptr (GDateTime) day = gtk_calendar_get_date (self->calendar);
  g_autoptr (GDateTime) start = NULL;
  g_autoptr (GTimeZone) zone = NULL;
  int seconds;

  if (!gtk_switch_get_active (self->has_start))
    start = NULL;
  else if (old == NULL)
    start = make_next_full_hour ();
  else if (ff_time_of_day_parse (gtk_editable_get_text (self->time), &seconds))
    {
      zone = is_local (old) ? g_time_zone_new_local ()
                            : g_time_zone_ref (g_date_time_get_timezone (old));
      start = g_date_time_new (zone, g_date_time_get_year (day), g_date_time_get_month (day),
                               g_date_time_get_day_of_month (day), seconds / 3600,
                               seconds / 60 % 60, seconds % 60);
    }
  else
    {
      ff_entry_show_error (self->time, self->time_error, _ ("Give a time such as 9:30."));
      return FALSE;
    }

  ff_entry_show_error (self->time, self->time_error, NULL);
  ff_route_rules_set_start (rules, start);
  return TRUE;
}

/* Returns the first entry whose text is refused, or NULL. */
static GtkEditable *
apply (FfRulesForm *self)
{
  FfRouteRules rules = self->shown;
  gboolean has_stay, has_start;

  if (self->refreshing || self->editor == NULL)
    return NULL;

  rules.returns = gtk_switch_get_active (self->returns);
  rules.avoids_boxes = gtk_switch_get_active (self->avoids_boxes);
  has_stay = read_stay (self, &rules);
  has_start = read_start (self, &rules);
  ff_pacman_game_set_rules (ff_editor_get_game (self->editor), &rules);
  if (!has_stay)
    return self->stay;
  return has_start ? NULL : self->time;
}

gboolean
ff_rules_form_commit (FfRulesForm *self)
{
  GtkEditable *refused;

  g_return_val_if_fail (FF_IS_RULES_FORM (self), FALSE);

  refused = apply (self);
  if (refused != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (refused));
  return refused == NULL;
}

static void
on_changed (FfRulesForm *self)
{
  apply (self);
}

static void
on_day_chosen (FfRulesForm *self)
{
  apply (self);
  gtk_menu_button_popdown (self->date);
}

/* The widget */

static void
ff_rules_form_dispose (GObject *object)
{
  g_clear_weak_pointer (&FF_RULES_FORM (object)->game);
  g_clear_object (&FF_RULES_FORM (object)->editor);

  G_OBJECT_CLASS (ff_rules_form_parent_class)->dispose (object);
}

static void
ff_rules_form_class_init (FfRulesFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ff_rules_form_dispose;

  ff_widget_class_set_template (widget_class, "rules-form");
  gtk_widget_class_bind_template_child (widget_class, FfRulesForm, returns);
  gtk_widget_class_bind_template_child (widget_class, FfRulesForm, avoids_boxes);
  gtk_widget_class_bind_template_child (widget_class, FfRulesForm, has_start);
  gtk_widget_class_bind_template_child (widget_class, FfRulesForm, stay);
  gtk_widget_class_bind_template_child (widget_class, FfRulesForm, time);
  gtk_widget_class_bind_template_child (widget_class, FfRulesForm, stay_error);
  gtk_widget_class_bind_template_child (widget_class, FfRulesForm, time_error);
  gtk_widget_class_bind_template_child (widget_class, FfRulesForm, zone);
  gtk_widget_class_bind_template_child (widget_class, FfRulesForm, boxes_note);
  gtk_widget_class_bind_template_child (widget_class, FfRulesForm, date);
  gtk_widget_class_bind_template_child (widget_class, FfRulesForm, calendar);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_day_chosen);
}

static void
ff_rules_form_init (FfRulesForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ff_widget_keep_left_to_right (GTK_WIDGET (self->time));
}

void
ff_rules_form_bind (FfRulesForm *self, FfEditor *editor)
{
  g_return_if_fail (FF_IS_RULES_FORM (self));

  self->editor = g_object_ref (editor);
  g_signal_connect_object (editor, "changed", G_CALLBACK (on_editor_changed), self,
                           G_CONNECT_SWAPPED);
  on_editor_changed (self);
}
