#include "games/pipes/no-leaks/ff-no-leaks-reason.h"

#include <glib/gi18n.h>

/* Joins @items, of which there is at least one, with commas and a last "and" or "or". */
static char *
join (const GPtrArray *items, gboolean is_choice)
{
  char *text = g_strdup (items->pdata[0]);

  for (guint i = 1; i < items->len; i++)
    {
      g_autofree char *start = text;
      const char *item = items->pdata[i];

      if (i + 1 < items->len)
        /* Translators: two items of a list that goes on. */
        text = g_strdup_printf (C_ ("list", "%s, %s"), start, item);
      else
        text = g_strdup_printf (is_choice ? C_ ("list", "%s or %s") : C_ ("list", "%s and %s"),
                                start, item);
    }

  return text;
}

static char *
list_sides (guint sides, gboolean is_choice)
{
  /* Translators: where a neighbouring piece is, as in "must meet the pipe on the right". */
  static const char *const places[FF_N_SIDES] = { N_ ("on the right"), N_ ("below"),
                                                  N_ ("on the left"), N_ ("above") };
  g_autoptr (GPtrArray) items = g_ptr_array_new ();

  for (int side = 0; side < FF_N_SIDES; side++)
    if (ff_sides_have (sides, side))
      g_ptr_array_add (items, (gpointer) _ (places[side]));
  return join (items, is_choice);
}

static char *
describe_pipes (guint sides)
{
  g_autofree char *places = list_sides (sides, FALSE);

  return g_strdup_printf (__builtin_popcount (sides) == 1 ? _ ("must meet the pipe %s")
                                                          : _ ("must meet the pipes %s"),
                          places);
}

static char *
describe_closed (guint sides)
{
  g_autofree char *places = list_sides (sides, TRUE);

  /* Translators: the neighbours there do not point at it, as in "finds no opening below". */
  return g_strdup_printf (_ ("finds no opening %s"), places);
}

char *
ff_no_leaks_describe_reason (const FfNoLeaksReason *reason, FfPiece piece)
{
  static const char *const subjects[FF_N_PIECES] = {
    [FF_PIECE_STRAIGHT] = N_ ("this straight"),
    [FF_PIECE_CURVE] = N_ ("this curve"),
    [FF_PIECE_THREE_WAY] = N_ ("this three-way"),
    [FF_PIECE_TAP] = N_ ("this tap"),
    [FF_PIECE_END] = N_ ("this end"),
  };
  const gboolean has_one_opening = piece == FF_PIECE_TAP || piece == FF_PIECE_END;
  g_autoptr (GPtrArray) facts = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *predicate = NULL;

  if (reason->pipes != 0)
    g_ptr_array_add (facts, describe_pipes (reason->pipes));
  if (reason->walls != 0)
    g_ptr_array_add (facts, g_strdup (_ ("cannot point at the wall")));
  if (reason->closed != 0)
    g_ptr_array_add (facts, describe_closed (reason->closed));
  if (reason->avoids_cut_off)
    g_ptr_array_add (facts, g_strdup (has_one_opening ? _ ("cannot point at a dead end")
                                                      : _ ("cannot join only dead ends")));

  predicate = join (facts, FALSE);

  /* Translators: a piece and facts about it, such as "this curve" and "finds no opening above". */
  return g_strdup_printf (C_ ("reason", "%s %s"), _ (subjects[piece]), predicate);
}
