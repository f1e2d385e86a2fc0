#include "widgets/scores/ff-top-ten.h"

#include "config.h"

#include "widgets/ff-page.h"
#include "widgets/ff-settings.h"
#include "widgets/ff-user-text.h"
#include "widgets/ff-widget-utils.h"
#include "widgets/scores/ff-top-ten-window.h"

#include <glib/gi18n.h>

struct _FfTopTen
{
  FfScoreboard parent_instance;

  GtkLabel *caption;
  GtkLabel *score;
  GtkLabel *best;
  AdwBin *score_child_bin;
  GtkWidget *name_box; /* NULL until a name is first asked for */
  GtkEditable *name;

  GSettings *settings;
  FfScore entry; /* the game's entry, if its rank is not 0 */
  guint rank;
  gboolean has_runner_up;
  gboolean awaits_name;
};

G_DEFINE_FINAL_TYPE (FfTopTen, ff_top_ten, FF_TYPE_SCOREBOARD)

enum
{
  PROP_CAPTION = 1,
  PROP_SCORE_CHILD,
};

static FfScoreStore *
get_store (FfTopTen *self)
{
  return ff_scoreboard_get_store (FF_SCOREBOARD (self));
}

static FfBoardGame *
get_game (FfTopTen *self)
{
  return ff_scoreboard_get_game (FF_SCOREBOARD (self));
}

static const FfRules *
get_rules (FfTopTen *self)
{
  return ff_board_game_get_rules (get_game (self));
}

static const FfRecord *
get_record (FfTopTen *self)
{
  return ff_board_game_get_record (get_game (self));
}

static FfOptions
find_table (FfTopTen *self)
{
  return ff_rules_find_table (get_rules (self), get_record (self)->start);
}

/* Whether the result on the board is the one in the new entry. After an undo the game may have
 * ended differently. */
static gboolean
shows_entry (FfTopTen *self)
{
  return ff_score_store_has_new_entry (get_store (self)) && self->rank > 0 &&
         ff_record_is_eligible (get_record (self)) &&
         self->entry.points == ff_board_game_get_position (get_game (self))->score;
}

/* The name */

static void
save_name (FfTopTen *self)
{
  FfScore before = self->entry;

  if (self->name == NULL || self->rank == 0 || !ff_score_store_has_new_entry (get_store (self)))
    return;

  ff_player_set_name (self->entry.name, gtk_editable_get_text (self->name));
  if (g_str_equal (self->entry.name, before.name))
    return;

  g_settings_set_string (self->settings, "player-name", self->entry.name);
  ff_score_store_edit (get_store (self), FF_SCORE_EDIT (ff_scores_rename, &self->entry),
                       _ ("Could Not Keep the Name"));
}

static void
confirm_name (FfTopTen *self)
{
  save_name (self);
  self->awaits_name = FALSE;
}

static void
on_name_confirmed (FfTopTen *self)
{
  confirm_name (self);
  ff_page_take_focus_from (GTK_WIDGET (self));
  ff_scoreboard_update_result (FF_SCOREBOARD (self));
  ff_scoreboard_focus_next_button (FF_SCOREBOARD (self));
}

static void
build_name_box (FfTopTen *self)
{
  g_autoptr (GtkBuilderScope) scope = gtk_builder_cscope_new ();
  g_autoptr (GtkBuilder) builder =
      g_object_new (GTK_TYPE_BUILDER, "scope", scope, "current-object", self, NULL);

  gtk_builder_cscope_add_callback (scope, save_name);
  gtk_builder_cscope_add_callback (scope, on_name_confirmed);
  gtk_builder_add_from_resource (builder, FF_RESOURCE_PATH "/name-entry.ui", NULL);
  self->name_box = GTK_WIDGET (gtk_builder_get_object (builder, "name_box"));
  self->name = GTK_EDITABLE (gtk_builder_get_object (builder, "name"));
  gtk_entry_set_max_length (GTK_ENTRY (self->name), FF_PLAYER_MAX_NAME);
  gtk_editable_set_text (self->name, self->entry.name);
  g_object_set (self, "result-child", self->name_box, NULL);
}

static void
update_name_box (FfTopTen *self)
{
  if (self->name_box == NULL && shows_entry (self))
    build_name_box (self);
  if (self->name_box != NULL)
    gtk_widget_set_visible (self->name_box, shows_entry (self));
}

/* Submitting */

static void
ff_top_ten_submitted (FfScoreboard *board)
{
  FfTopTen *self = FF_TOP_TEN (board);

  self->awaits_name =
      ff_score_store_has_new_entry (get_store (self)) && ff_board_game_is_over (get_game (self));
  if (self->name != NULL)
    gtk_editable_set_text (self->name, self->entry.name);
  update_name_box (self);
}

static void
ff_top_ten_leave_game (FfScoreboard *board)
{
  FfTopTen *self = FF_TOP_TEN (board);

  confirm_name (self);
  self->rank = 0;
}

/* Showing */

static void
ff_top_ten_show_position (FfScoreboard *board, const FfPosition *position)
{
  FfTopTen *self = FF_TOP_TEN (board);
  g_autofree char *spoken =
      g_strdup_printf ("%s %'d", gtk_label_get_label (self->caption), position->score);

  ff_label_printf (self->score, "%'d", position->score);
  ff_widget_set_accessible_label (self->score, spoken);
  if (!ff_board_game_is_over (get_game (self)))
    confirm_name (self);
  update_name_box (self);
}

static char *
describe_best (const FfRules *rules, const FfScores *scores, const FfOptions *table)
{
  const FfScore *best = ff_scores_get (scores, table, 1);
  const FfScore *old = ff_scores_get_unranked (scores, table, 1);

  if (!rules->lower_is_better)
    return best != NULL ? g_strdup_printf (_ ("Best %'d"), best->points)
                        : g_strdup (_ ("No best score yet"));

  if (best != NULL && best->points > best->par)
    return g_strdup_printf (
        ngettext ("Record: %'d over par", "Record: %'d over par", best->points - best->par),
        best->points - best->par);
  if (best != NULL)
    return g_strdup (_ ("Record: par"));
  if (old != NULL)
    return g_strdup_printf (ngettext ("Old record: %'d turn", "Old record: %'d turns", old->points),
                            old->points);
  return g_strdup (_ ("No record yet"));
}

static void
ff_top_ten_show_scores (FfScoreboard *board, gconstpointer scores)
{
  FfTopTen *self = FF_TOP_TEN (board);
  FfOptions table = find_table (self);
  g_autofree char *best = describe_best (get_rules (self), scores, &table);

  gtk_label_set_label (self->best, best);

  self->has_runner_up = ff_scores_get (scores, &table, 2) != NULL;
  self->rank = ff_scores_find_game (scores, &table, get_record (self)->id);
  if (self->rank > 0)
    self->entry = *ff_scores_get (scores, &table, self->rank);
  update_name_box (self);
}

/* A first score has beaten nothing, unless it is measured against par. */
static gboolean
ff_top_ten_shows_record (FfScoreboard *board)
{
  FfTopTen *self = FF_TOP_TEN (board);

  return shows_entry (self) && self->awaits_name && !self->entry.helped && self->rank == 1 &&
         (self->has_runner_up || get_rules (self)->lower_is_better);
}

static char *
ff_top_ten_describe_result (FfScoreboard *board)
{
  FfTopTen *self = FF_TOP_TEN (board);
  g_autofree char *name = ff_name_isolate (self->entry.name);

  if (!shows_entry (self) &&
      (!get_record (self)->scored || ff_score_store_is_busy (get_store (self))))
    return NULL;
  if (self->rank == 0)
    return g_strdup (_ ("This game is not in the top ten."));
  if (!shows_entry (self))
    return g_strdup (_ ("This game is already in the top ten."));
  if (!self->awaits_name)
    return g_strdup_printf (_ ("%s is number %u in the top ten."), name, self->rank);
  if (self->entry.helped)
    return g_strdup_printf (_ ("Number %u, with help."), self->rank);
  if (self->rank > 1)
    return g_strdup_printf (_ ("Number %u in the top ten!"), self->rank);
  return g_strdup (ff_top_ten_shows_record (board) ? _ ("A new record!")
                                                   : _ ("The best score yet!"));
}

static void
ff_top_ten_present_window (FfScoreboard *board, FfScoreReport *report)
{
  FfTopTen *self = FF_TOP_TEN (board);
  FfOptions table = find_table (self);

  ff_top_ten_window_present (board, g_steal_pointer (&report->scores), &table,
                             self->rank > 0 ? &self->entry : NULL);
}

/* The widget */

static void
ff_top_ten_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_CAPTION)
    gtk_label_set_label (FF_TOP_TEN (object)->caption, g_value_get_string (value));
  else if (id == PROP_SCORE_CHILD)
    adw_bin_set_child (FF_TOP_TEN (object)->score_child_bin, g_value_get_object (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ff_top_ten_finalize (GObject *object)
{
  g_clear_object (&FF_TOP_TEN (object)->settings);

  G_OBJECT_CLASS (ff_top_ten_parent_class)->finalize (object);
}

static void
ff_top_ten_class_init (FfTopTenClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  FfScoreboardClass *board_class = FF_SCOREBOARD_CLASS (klass);

  object_class->set_property = ff_top_ten_set_property;
  object_class->finalize = ff_top_ten_finalize;
  board_class->format = &FF_SCORES_FORMAT;
  board_class->table_name = N_ ("Top Ten");
  board_class->table_mnemonic = N_ ("To_p Ten");
  board_class->present_window = ff_top_ten_present_window;
  board_class->show_position = ff_top_ten_show_position;
  board_class->show_scores = ff_top_ten_show_scores;
  board_class->describe_result = ff_top_ten_describe_result;
  board_class->shows_record = ff_top_ten_shows_record;
  board_class->submitted = ff_top_ten_submitted;
  board_class->leave_game = ff_top_ten_leave_game;

  g_object_class_install_property (
      object_class, PROP_CAPTION,
      g_param_spec_string ("caption", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (object_class, PROP_SCORE_CHILD,
                                   g_param_spec_object ("score-child", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  ff_widget_class_set_template (widget_class, "top-ten");
  gtk_widget_class_bind_template_child (widget_class, FfTopTen, caption);
  gtk_widget_class_bind_template_child (widget_class, FfTopTen, score);
  gtk_widget_class_bind_template_child (widget_class, FfTopTen, best);
  gtk_widget_class_bind_template_child (widget_class, FfTopTen, score_child_bin);
}

static void
ff_top_ten_init (FfTopTen *self)
{
  self->settings = ff_settings_new (NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}
