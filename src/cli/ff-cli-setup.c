#include "cli/ff-cli-setup.h"

#include "config.h"

#include "base/ff-number.h"
#include "cli/ff-cli.h"
#include "geo/ff-coordinates.h"

#include <glib/gi18n.h>

void
ff_cli_setup_add_options (FfCliSetup *self, GOptionContext *context)
{
  const GOptionEntry entries[] = {
    { "pacmen", 0, 0, G_OPTION_ARG_STRING, &self->pacmen_text, N_ ("Add this many pacmen"), "N" },
    /* As a string, a degree sign would be refused in the C locale. */
    { "from", 0, 0, G_OPTION_ARG_FILENAME, &self->from_text,
      N_ ("Where the added pacmen start (default: at the first fruit)"), N_ ("LAT,LON") },
    { "speed", 0, 0, G_OPTION_ARG_STRING, &self->speed_text,
      N_ ("The speed of the added pacmen (default: 1.4)"), "M/S" },
    { "return", 0, 0, G_OPTION_ARG_NONE, &self->returns, N_ ("End each route where it began") },
    { "no-return", 0, G_OPTION_FLAG_REVERSE, G_OPTION_ARG_NONE, &self->returns,
      N_ ("Do not return, even if the game has that rule") },
    { "stay", 0, 0, G_OPTION_ARG_STRING, &self->stay_text,
      N_ ("Stand still this long at each stop"), N_ ("SECONDS") },
    { "avoid-boxes", 0, 0, G_OPTION_ARG_NONE, &self->avoids_boxes, N_ ("Keep out of boxes") },
    { "no-avoid-boxes", 0, G_OPTION_FLAG_REVERSE, G_OPTION_ARG_NONE, &self->avoids_boxes,
      N_ ("Cross boxes, even if the game has that rule") },
    G_OPTION_ENTRY_NULL,
  };

  self->returns = self->avoids_boxes = -1;
  self->speed = FF_WALKING_SPEED;
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
}

void
ff_cli_setup_clear (FfCliSetup *self)
{
  g_free (self->stay_text);
  g_free (self->pacmen_text);
  g_free (self->from_text);
  g_free (self->speed_text);
}

static gboolean
check_team (FfCliSetup *self, GError **error)
{
  const guint limit = ff_kind_get_limit (FF_KIND_PACMAN);
  g_autofree char *from = self->from_text != NULL ? g_utf8_make_valid (self->from_text, -1) : NULL;
  const char *cause = from != NULL ? ff_coordinates_parse (from, &self->from) : NULL;
  guint64 n_pacmen;

  if (self->pacmen_text == NULL)
    return (self->from_text == NULL && self->speed_text == NULL) ||
           ff_cli_usage_error (error, _ ("--from and --speed need --pacmen."));

  if (!g_ascii_string_to_unsigned (self->pacmen_text, 10, 1, limit, &n_pacmen, NULL))
    return ff_cli_usage_error (error, _ ("--pacmen takes a number from 1 to %u."), limit);
  if (cause != NULL)
    /* Translators: %s is a sentence that says what is wrong with the position */
    return ff_cli_usage_error (error, _ ("--from takes a position such as 47.37,8.54. %s"), cause);
  if (self->speed_text != NULL &&
      (!ff_number_parse (self->speed_text, &self->speed) || self->speed <= 0))
    return ff_cli_usage_error (error, _ ("--speed takes a number of metres a second, above 0."));

  self->n_pacmen = n_pacmen;
  return TRUE;
}

gboolean
ff_cli_setup_check (FfCliSetup *self, GError **error)
{
  if (self->stay_text != NULL && (!ff_number_parse (self->stay_text, &self->stay) ||
                                  self->stay < 0 || self->stay > FF_MAX_STAY))
    return ff_cli_usage_error (error, _ ("--stay takes a number of seconds from 0 to %d."),
                               FF_MAX_STAY);
  return check_team (self, error);
}

static gboolean
refuse (GError **error, const char *cause)
{
  g_set_error_literal (error, FF_INPUT_ERROR, FF_INPUT_ERROR_REFUSED, cause);
  return FALSE;
}

static gboolean
add_team (const FfCliSetup *self, FfPacmanGame *game, GError **error)
{
  const FfScene *scene = ff_pacman_game_get_scene (game);
  const gboolean has_fruit = ff_scene_count (scene, FF_KIND_FRUIT) > 0;

  if (self->n_pacmen == 0)
    return !has_fruit || ff_scene_count (scene, FF_KIND_PACMAN) > 0 ||
           refuse (error, _ ("There is no pacman to eat the fruit. Add some with --pacmen N."));
  if (self->from_text == NULL && !has_fruit)
    return refuse (error, _ ("There is no fruit to start at. Give the start with --from LAT,LON."));

  /* From 0, so that the ids agree with the indices in the summary and the timetable. */
  return ff_pacman_game_add_team (game, self->n_pacmen,
                                  self->from_text != NULL
                                      ? self->from
                                      : ff_scene_get (scene, FF_KIND_FRUIT, 0)->location,
                                  self->speed, 0) ||
         refuse (error, ff_kind_describe_limit (FF_KIND_PACMAN));
}

gboolean
ff_cli_setup_apply (const FfCliSetup *self, FfPacmanGame *game, GError **error)
{
  FfRouteRules rules = *ff_scene_get_rules (ff_pacman_game_get_scene (game));

  if (self->returns >= 0)
    rules.returns = self->returns;
  if (self->avoids_boxes >= 0)
    rules.avoids_boxes = self->avoids_boxes;
  if (self->stay_text != NULL)
    rules.stay = self->stay;

  ff_pacman_game_set_rules (game, &rules);
  return add_team (self, game, error);
}
