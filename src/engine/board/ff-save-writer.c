#include "engine/board/ff-save-writer.h"

GString *
ff_save_writer_begin (const char *name, int version)
{
  GString *csv = g_string_new (FF_SAVE_SIGNATURE);

  ff_csv_add_text (csv, name);
  ff_csv_add_count (csv, version);
  ff_csv_end_row (csv);
  return csv;
}

void
ff_save_writer_add_option (GString *csv, const FfOption *option, int value)
{
  if (option->words != NULL)
    ff_csv_add_text (csv, option->words[value]);
  else
    ff_csv_add_count (csv, value);
}

void
ff_save_writer_add_options (GString *csv, const FfOption *options, const FfOptions *values)
{
  for (int i = 0; options[i].name != NULL; i++)
    if (!options[i].is_optional)
      ff_save_writer_add_option (csv, &options[i], values->values[i]);
}

void
ff_save_writer_add_optional (GString *csv, const FfOption *options, const FfOptions *values)
{
  for (int i = 0; options[i].name != NULL; i++)
    if (options[i].is_optional && values->values[i] != 0)
      {
        ff_csv_add_text (csv, options[i].name);
        ff_save_writer_add_option (csv, &options[i], values->values[i]);
      }
}

void
ff_save_writer_add_flag (GString *csv, gboolean flag)
{
  ff_csv_add_text (csv, flag ? "yes" : "no");
}

void
ff_save_writer_add_cell (GString *csv, FfCell cell)
{
  ff_csv_add_count (csv, cell.row + 1);
  ff_csv_add_count (csv, cell.column + 1);
}

void
ff_save_writer_add_cells (GString *csv,
                          const FfOption *option,
                          const FfPosition *position,
                          const guint8 *cells)
{
  for (int row = 0; row < position->rows; row++)
    {
      ff_csv_add_text (csv, option->name);
      ff_csv_add_count (csv, row + 1);
      for (int column = 0; column < position->columns; column++)
        ff_save_writer_add_option (csv, option, *cells++);
      ff_csv_end_row (csv);
    }
}

GBytes *
ff_save_writer_end (GString *csv, GError **error)
{
  return ff_source_to_bytes (csv, FF_SAVE_MAX_MIB, error);
}
