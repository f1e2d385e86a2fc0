#include "widgets/results/ff-calendar-window.h"

#include "widgets/ff-widget-utils.h"
#include "widgets/results/ff-result-text.h"
#include "widgets/results/ff-tile.h"
#include "widgets/scores/ff-stars.h"

#include <glib/gi18n.h>
#include <langinfo.h>

#define DAYS_PER_WEEK 7
#define MINUTES_PER_DAY (24 * 60)
#define N_TILES (6 * DAYS_PER_WEEK)
#define MONTH_OF(day) ((day) / 100)

struct _FfCalendarWindow
{
  FfResultsWindow parent_instance;

  AdwWindowTitle *title;
  GtkLabel *month;
  GtkBox *weekdays;
  GtkFlowBox *days;
  GtkAdjustment *view;
  GtkLabel *detail;
  GtkButton *copy;
  GtkButton *play;

  FfDay today, selected;
  FfDay tiles[N_TILES]; /* 0 for a blank */
  guint midnight_timer;
};

G_DEFINE_FINAL_TYPE (FfCalendarWindow, ff_calendar_window, FF_TYPE_RESULTS_WINDOW)

static const FfResults *
get_results (FfCalendarWindow *self)
{
  return ff_results_window_get_results (FF_RESULTS_WINDOW (self));
}

/* The locale gives a date as a number in a pointer, and the week's first day counted from that. */
static GDateWeekday
get_first_weekday (void)
{
  const union
  {
    const char *pointer;
    guint32 day;
  } origin = { nl_langinfo (_NL_TIME_WEEK_1STDAY) };
  const GDateWeekday weekday = origin.day == 19971201 ? G_DATE_MONDAY : G_DATE_SUNDAY;

  return (weekday + nl_langinfo (_NL_TIME_FIRST_WEEKDAY)[0] - 2) % DAYS_PER_WEEK + 1;
}

/* Returns the date of the first tile, which begins the week in which the month of @day begins. */
static GDate
find_first_date (FfDay day)
{
  GDate date;

  ff_day_to_date (day, &date);
  g_date_set_day (&date, 1);
  g_date_subtract_days (&date, (g_date_get_weekday (&date) + DAYS_PER_WEEK - get_first_weekday ()) %
                                   DAYS_PER_WEEK);
  return date;
}

static char *
describe_day (FfCalendarWindow *self, FfDay day, const FfResult *result)
{
  /* Translators: a day of the calendar, such as "Thursday, 5 June". See g_date_time_format(). */
  g_autofree char *date = ff_format_day (day, _ ("%A, %-e %B"));
  g_autofree char *outcome = NULL;

  if (result != NULL && result->is_finished)
    outcome = ff_describe_result (get_results (self)->rules, result);
  else
    outcome = g_strdup (result != NULL ? _ ("Not finished") : _ ("Not played"));
  return g_strjoin ("\n", date, outcome, NULL);
}

static void
show_tile (FfCalendarWindow *self, int index)
{
  const FfDay day = self->tiles[index];
  const FfResult *result = day != 0 ? ff_results_find_day (get_results (self), day) : NULL;
  const gboolean is_finished = result != NULL && result->is_finished;
  const int n_earned = is_finished ? ff_result_count_stars (result, get_results (self)->rules) : 0;
  g_autofree char *text =
      day != 0 ? g_strdelimit (describe_day (self, day, result), "\n", ' ') : g_strdup ("");
  g_autofree char *stars = is_finished ? ff_stars_describe (n_earned, FF_MAX_STARS) : NULL;
  g_autofree char *spoken = g_strjoin (", ", text, stars, NULL);
  FfTile *tile = ff_tile_get_at (self->days, index);

  ff_tile_show (tile, &(FfTileContents){ (int) day % 100, n_earned, is_finished ? FF_MAX_STARS : 0,
                                         result != NULL, spoken });
  gtk_widget_set_sensitive (GTK_WIDGET (tile), day != 0 && day <= self->today);
  ff_widget_set_css_class (GTK_WIDGET (tile), "today", day == self->today);
}

static void
show_selected (FfCalendarWindow *self)
{
  const FfResult *result = ff_results_find_day (get_results (self), self->selected);
  const gboolean is_finished = result != NULL && result->is_finished;
  g_autofree char *text = describe_day (self, self->selected, result);

  gtk_label_set_label (self->detail, text);
  gtk_widget_set_visible (GTK_WIDGET (self->copy), is_finished);
  gtk_button_set_label (self->copy, _ ("Copy Result"));
  gtk_button_set_label (self->play, is_finished ? _ ("Play Again") : C_ ("a daily deal", "Play"));
}

static void
ff_calendar_window_show_results (FfResultsWindow *window, const FfResults *results)
{
  FfCalendarWindow *self = FF_CALENDAR_WINDOW (window);
  const int streak = ff_results_count_streak (results, self->today);
  g_autofree char *text =
      g_strdup_printf (ngettext ("Streak: %d day", "Streak: %d days", streak), streak);

  adw_window_title_set_subtitle (self->title, streak > 0 ? text : _ ("No streak yet"));
  for (int i = 0; i < N_TILES; i++)
    show_tile (self, i);
  show_selected (self);
}

static void
show_month (FfCalendarWindow *self)
{
  const FfDay month = MONTH_OF (self->selected);
  GDate date = find_first_date (self->selected);
  /* Translators: the heading of a calendar, such as "June 2025". See g_date_time_format(). */
  g_autofree char *heading = ff_format_day (self->selected, _ ("%OB %Y"));

  for (int i = 0; i < N_TILES; i++, g_date_add_days (&date, 1))
    self->tiles[i] = MONTH_OF (ff_day_from_date (&date)) == month ? ff_day_from_date (&date) : 0;

  /* A tile that has the focus must give it up before it becomes insensitive. */
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_label_set_label (self->month, heading);
  ff_calendar_window_show_results (FF_RESULTS_WINDOW (self), get_results (self));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "calendar.previous",
                                 month > MONTH_OF (FF_FIRST_DAY));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "calendar.next",
                                 month < MONTH_OF (self->today));
}

/* Selects @day, or the nearest one that has a deal. */
static void
go_to (FfCalendarWindow *self, FfDay day)
{
  const FfDay before = self->selected;

  self->selected = CLAMP (day, FF_FIRST_DAY, self->today);
  if (MONTH_OF (self->selected) != MONTH_OF (before))
    show_month (self);

  for (int i = 0; i < N_TILES; i++)
    if (self->tiles[i] == self->selected)
      ff_tile_select (ff_tile_get_at (self->days, i));
}

static void
go_by (FfCalendarWindow *self, int n_months, int n_days)
{
  GDate date;

  ff_day_to_date (self->selected, &date);
  (n_months < 0 ? g_date_subtract_months : g_date_add_months) (&date, ABS (n_months));
  g_date_set_julian (&date, g_date_get_julian (&date) + n_days);
  go_to (self, ff_day_from_date (&date));
}

static void
on_change_month (GtkWidget *widget, const char *name, GVariant *parameter)
{
  go_by (FF_CALENDAR_WINDOW (widget), g_str_equal (name, "calendar.next") ? 1 : -1, 0);
}

/* The keys move by dates, so that they pass over the blanks into the next month. */
static gboolean
on_move_cursor (FfCalendarWindow *self, GtkMovementStep step, int count)
{
  const gboolean is_mirrored = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;

  g_signal_stop_emission_by_name (self->days, "move-cursor");
  if (step == GTK_MOVEMENT_VISUAL_POSITIONS)
    go_by (self, 0, is_mirrored ? -count : count);
  else if (step == GTK_MOVEMENT_DISPLAY_LINES)
    go_by (self, 0, count * DAYS_PER_WEEK);
  else if (step == GTK_MOVEMENT_PAGES)
    go_by (self, count, 0);
  else
    go_to (self, count < 0 ? MONTH_OF (self->selected) * 100 + 1 : self->today);
  return TRUE;
}

static void
on_selection_changed (FfCalendarWindow *self)
{
  g_autoptr (GList) selected = gtk_flow_box_get_selected_children (self->days);
  const FfDay day =
      selected != NULL ? self->tiles[gtk_flow_box_child_get_index (selected->data)] : 0;

  if (day == 0 || day > self->today)
    return;

  self->selected = day;
  show_selected (self);
}

static void
on_play (FfCalendarWindow *self)
{
  ff_results_window_play (FF_RESULTS_WINDOW (self), "play-daily", self->selected);
}

static gboolean
scroll_to_selected_day (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  FfCalendarWindow *self = FF_CALENDAR_WINDOW (widget);
  g_autoptr (GList) selected = gtk_flow_box_get_selected_children (self->days);
  graphene_rect_t day;

  if (selected != NULL &&
      gtk_widget_compute_bounds (selected->data, gtk_widget_get_parent (GTK_WIDGET (self->days)),
                                 &day))
    gtk_adjustment_clamp_page (self->view, day.origin.y, day.origin.y + day.size.height);
  return G_SOURCE_REMOVE;
}

/* A low window cannot show the whole month. The days are in their places by the next frame. */
static void
on_view_changed (FfCalendarWindow *self)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_selected_day, NULL, NULL);
}

static void
on_copy (FfCalendarWindow *self)
{
  ff_copy_daily_result (GTK_WIDGET (self), get_results (self)->rules,
                        ff_results_find_day (get_results (self), self->selected));
  gtk_button_set_label (self->copy, _ ("Copied"));
}

/* Selects today, and does so again after midnight. */
static void
go_to_today (gpointer data)
{
  FfCalendarWindow *self = data;
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  const int minutes = 60 * g_date_time_get_hour (now) + g_date_time_get_minute (now);
  const FfDay today = ff_day_get_today ();

  self->midnight_timer = g_timeout_add_once (
      1000 * (60 * (MINUTES_PER_DAY - minutes) - g_date_time_get_second (now)), go_to_today, self);
  self->today = CLAMP (today, FF_FIRST_DAY, FF_LAST_DAY);
  self->selected = 0;
  go_to (self, self->today);
}

static void
stop_timer (FfCalendarWindow *self)
{
  g_clear_handle_id (&self->midnight_timer, g_source_remove);
}

static void
ff_calendar_window_set_up (FfResultsWindow *window, FfBoardGame *game)
{
  FfCalendarWindow *self = FF_CALENDAR_WINDOW (window);
  const char *title = ff_get_daily_title (ff_board_game_get_rules (game));
  GDate date = find_first_date (FF_LAST_DAY);

  gtk_window_set_title (GTK_WINDOW (self), title);
  adw_window_title_set_title (self->title, title);
  for (int i = 0; i < DAYS_PER_WEEK; i++, g_date_add_days (&date, 1))
    {
      g_autofree char *name = ff_format_day (ff_day_from_date (&date), "%a");

      gtk_box_append (self->weekdays, gtk_label_new (name));
    }

  go_to_today (self);
  g_signal_connect (self, "unrealize", G_CALLBACK (stop_timer), NULL);
}

static void
ff_calendar_window_class_init (FfCalendarWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  FfResultsWindowClass *window_class = FF_RESULTS_WINDOW_CLASS (klass);

  window_class->width = 440;
  window_class->height = 520;
  window_class->set_up = ff_calendar_window_set_up;
  window_class->show_results = ff_calendar_window_show_results;

  ff_widget_class_set_template (widget_class, "calendar-window");
  gtk_widget_class_bind_template_child (widget_class, FfCalendarWindow, title);
  gtk_widget_class_bind_template_child (widget_class, FfCalendarWindow, month);
  gtk_widget_class_bind_template_child (widget_class, FfCalendarWindow, weekdays);
  gtk_widget_class_bind_template_child (widget_class, FfCalendarWindow, days);
  gtk_widget_class_bind_template_child (widget_class, FfCalendarWindow, detail);
  gtk_widget_class_bind_template_child (widget_class, FfCalendarWindow, copy);
  gtk_widget_class_bind_template_child (widget_class, FfCalendarWindow, play);
  gtk_widget_class_bind_template_child (widget_class, FfCalendarWindow, view);
  gtk_widget_class_bind_template_callback (widget_class, on_view_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_selection_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_move_cursor);
  gtk_widget_class_bind_template_callback (widget_class, on_play);
  gtk_widget_class_bind_template_callback (widget_class, on_copy);
  gtk_widget_class_install_action (widget_class, "calendar.previous", NULL, on_change_month);
  gtk_widget_class_install_action (widget_class, "calendar.next", NULL, on_change_month);
}

static void
ff_calendar_window_init (FfCalendarWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
