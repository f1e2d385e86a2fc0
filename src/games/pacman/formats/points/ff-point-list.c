#include "games/pacman/formats/points/ff-point-list.h"

#include "games/pacman/ff-pacman-game.h"

#include <glib/gi18n.h>

void
ff_point_list_clear (FfPointList *self)
{
  g_clear_pointer (&self->items, g_array_unref);
}

char *
ff_point_list_add (FfPointList *self, const FfItem *item)
{
  FfItem copy;

  if (self->items->len == ff_kind_get_limit (FF_KIND_FRUIT))
    return g_strdup (ff_kind_describe_limit (FF_KIND_FRUIT));

  copy = ff_item_copy (item);
  g_array_append_val (self->items, copy);
  return NULL;
}

static char *
describe_omission (FfOmission omission, guint n)
{
  switch (omission)
    {
    case FF_OMISSION_ROUTE:
      return g_strdup_printf (ngettext ("%u route", "%u routes", n), n);
    case FF_OMISSION_TRACK:
      return g_strdup_printf (ngettext ("%u track", "%u tracks", n), n);
    case FF_OMISSION_LINE:
      /* Translators: a line on a map */
      return g_strdup_printf (ngettext ("%u line", "%u lines", n), n);
    case FF_OMISSION_POLYGON:
      return g_strdup_printf (ngettext ("%u polygon", "%u polygons", n), n);
    case FF_OMISSION_MODEL:
      /* Translators: a 3D model, such as a building */
      return g_strdup_printf (ngettext ("%u model", "%u models", n), n);
    case FF_OMISSION_OVERLAY:
      return g_strdup_printf (ngettext ("%u overlaid picture", "%u overlaid pictures", n), n);
    case FF_OMISSION_LINK:
      return g_strdup_printf (ngettext ("%u link to another file", "%u links to other files", n),
                              n);
    case FF_OMISSION_NO_POSITION:
      return g_strdup_printf (
          ngettext ("%u entry without a position", "%u entries without a position", n), n);
    case FF_OMISSION_TITLE:
      return g_strdup_printf (ngettext ("%u row above the header", "%u rows above the header", n),
                              n);
    default:
      return g_strdup_printf (ngettext ("%u other column", "%u other columns", n), n);
    }
}

/* Such as "2 lines, 1 polygon". It is empty if nothing was left out. */
static char *
describe_omissions (const FfPointList *self)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func (g_free);

  for (FfOmission omission = 0; omission < FF_N_OMISSIONS; omission++)
    if (self->omitted[omission] > 0)
      g_ptr_array_add (parts, describe_omission (omission, self->omitted[omission]));

  g_ptr_array_add (parts, NULL);
  return g_strjoinv (", ", (char **) parts->pdata);
}

gboolean
ff_point_list_require_points (const FfPointList *self, GError **error)
{
  g_autofree char *omissions = describe_omissions (self);

  if (self->items->len > 0)
    return TRUE;
  if (*omissions == '\0')
    return ff_source_refuse (self->source, 1, error, _ ("The file has no points."));
  /* Translators: %s is a list such as "2 lines, 1 polygon" */
  return ff_source_refuse (self->source, 1, error, _ ("The file has no points. It holds: %s."),
                           omissions);
}

FfGame *
ff_point_list_make_game (FfPointList *self, GError **error)
{
  g_autoptr (FfScene) scene = ff_scene_new ();
  g_autofree char *omissions = describe_omissions (self);

  if (!ff_point_list_require_points (self, error))
    return NULL;

  for (guint i = 0; i < self->items->len; i++)
    {
      FfItem *item = &g_array_index (self->items, FfItem, i);
      char number[16];

      if (item->id == NULL)
        {
          g_snprintf (number, sizeof number, "%u", i);
          item->id = g_ref_string_new (number);
        }
      ff_scene_append (scene, FF_KIND_FRUIT, item);
    }

  if (*omissions != '\0')
    /* Translators: %s is a list such as "2 lines, 1 polygon" */
    ff_source_warn (self->source, 1, _ ("Only the points are read. Left out: %s."), omissions);
  return FF_GAME (ff_pacman_game_new_for_scene (scene));
}
