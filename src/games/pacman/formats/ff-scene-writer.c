#include "games/pacman/formats/ff-scene-writer.h"

#include "base/io/ff-csv-writer.h"
#include "base/io/ff-source.h"
#include "games/pacman/formats/ff-rule-rows.h"

void
ff_scene_write_item (GString *csv, FfKind kind, const FfItem *item)
{
  ff_csv_add_text (csv, ff_kind_get_letter (kind));
  ff_csv_add_text (csv, item->id);
  for (FfField field = 0; field < FF_N_FIELDS; field++)
    if (ff_kind_has_field (kind, field))
      ff_csv_add_number (csv, ff_item_get (item, field));
  ff_csv_end_row (csv);
}

GBytes *
ff_scene_write (const FfScene *scene, FfWork *work, GError **error)
{
  g_autoptr (GString) csv = g_string_new ("Type,id,Lat,Lon,Alt,Speed/Weight,Radius");

  ff_csv_add_count (csv, ff_scene_count (scene, FF_KIND_PACMAN));
  ff_csv_add_count (csv, ff_scene_count (scene, FF_KIND_FRUIT));
  if (ff_scene_count (scene, FF_KIND_BOX) > 0)
    ff_csv_add_count (csv, ff_scene_count (scene, FF_KIND_BOX));
  ff_csv_end_row (csv);

  for (FfKind kind = 0; kind < FF_N_KINDS; kind++)
    for (guint i = 0; i < ff_scene_count (scene, kind); i++)
      {
        if (kind == FF_KIND_FRUIT && !ff_work_step (work, i, ff_scene_count (scene, kind), error))
          return NULL;
        ff_scene_write_item (csv, kind, ff_scene_get (scene, kind, i));
      }

  ff_rule_rows_write (csv, ff_scene_get_rules (scene));
  return ff_source_to_bytes (g_steal_pointer (&csv), FF_SOURCE_MAX_MIB, error);
}
