#include "games/pacman/ff-edit-history.h"

#include "base/io/ff-csv-reader.h"
#include "base/io/ff-csv-writer.h"
#include "games/pacman/formats/ff-rule-rows.h"
#include "games/pacman/formats/ff-scene-writer.h"

/* An item counts once more for every so many bytes of its id, which bounds the size of the text. */
#define ID_BYTES_PER_ITEM 100

static const char *const TYPE_NAMES[] = {
  [FF_EDIT_ITEMS] = "edit",
  [FF_EDIT_SWAP_AXES] = "swap",
  [FF_EDIT_RULES] = "rules",
};

static guint
measure_ids (const GArray *items)
{
  guint size = 0;

  for (guint i = 0; items != NULL && i < items->len; i++)
    size += g_ref_string_length (g_array_index (items, FfItem, i).id) / ID_BYTES_PER_ITEM;
  return size;
}

/* Subtracts the size of a command from @quota, or returns FALSE if it does not fit. */
static gboolean
charge_command (const FfHistory *history, guint index, guint *quota)
{
  const FfEdit *edit = ff_history_get_entry (history, index)->data;
  guint size = edit->slots != NULL ? edit->slots->len : 1;

  if (size <= *quota)
    size += measure_ids (edit->before) + measure_ids (edit->after);
  if (size > *quota)
    return FALSE;

  *quota -= size;
  return TRUE;
}

guint
ff_edit_history_find_start (const FfHistory *history)
{
  guint start = ff_history_get_position (history), quota = FF_EDIT_HISTORY_MAX_ITEMS;

  while (start > 0 && charge_command (history, start - 1, &quota))
    start--;
  return start;
}

guint
ff_edit_history_find_end (const FfHistory *history)
{
  guint end = ff_history_get_position (history), quota = FF_EDIT_HISTORY_MAX_ITEMS;

  while (end < ff_history_get_length (history) && charge_command (history, end, &quota))
    end++;
  return end;
}

/* Writing */

static void
write_items (GString *csv, const char *keyword, const GArray *slots, const GArray *items)
{
  for (guint i = 0; items != NULL && i < items->len; i++)
    {
      const FfSlot slot = g_array_index (slots, FfSlot, i);

      ff_csv_add_text (csv, keyword);
      ff_csv_add_count (csv, slot.index);
      ff_scene_write_item (csv, slot.kind, &g_array_index (items, FfItem, i));
    }
}

static void
write_rules (GString *csv, const char *keyword, const FfRouteRules *rules)
{
  ff_csv_add_text (csv, keyword);
  ff_rule_values_write (csv, rules);
  ff_csv_end_row (csv);
}

char *
ff_edit_history_write (const FfHistory *history)
{
  const guint start = ff_edit_history_find_start (history),
              end = ff_edit_history_find_end (history);
  GString *csv;

  if (start == end)
    return NULL;

  csv = g_string_new (NULL);
  for (guint i = start; i < end; i++)
    {
      const FfHistoryEntry *command = ff_history_get_entry (history, i);
      const FfEdit *edit = command->data;

      ff_csv_add_text (csv, i < ff_history_get_position (history) ? "undo" : "redo");
      ff_csv_add_text (csv, TYPE_NAMES[edit->type]);
      if (command->joined)
        ff_csv_add_text (csv, "joined");
      ff_csv_end_row (csv);

      if (edit->type == FF_EDIT_ITEMS)
        {
          write_items (csv, "before", edit->slots, edit->before);
          write_items (csv, "after", edit->slots, edit->after);
        }
      else if (edit->type == FF_EDIT_RULES)
        {
          write_rules (csv, "before", &edit->rules_before);
          write_rules (csv, "after", &edit->rules_after);
        }
    }

  return g_string_free (csv, FALSE);
}

/* Reading */

typedef struct
{
  FfCsvReader *csv;
  const FfCsvRow *row; /* NULL at the end */
  gboolean has_failed;
} Reader;

static void
advance (Reader *reader)
{
  reader->has_failed |= !ff_csv_reader_next (reader->csv, &reader->row, NULL);
}

static gboolean
has_word (const Reader *reader, guint column, const char *word)
{
  return !reader->has_failed && reader->row != NULL &&
         g_str_equal (ff_csv_row_get (reader->row, column), word);
}

static gboolean
parse_item (const FfCsvRow *row, FfSlot *slot, FfItem *item)
{
  guint column = 1;
  guint64 index;

  if (!g_ascii_string_to_unsigned (ff_csv_row_get (row, column++), 10, 0, G_MAXINT, &index, NULL) ||
      !ff_kind_from_letter (ff_csv_row_get (row, column++), &slot->kind))
    return FALSE;

  slot->index = index;
  item->id = g_ref_string_new (ff_csv_row_get (row, column++));
  for (FfField field = 0; field < FF_N_FIELDS; field++)
    if (ff_kind_has_field (slot->kind, field))
      {
        g_autofree char *message = ff_item_parse (item, field, ff_csv_row_get (row, column++));

        if (message != NULL)
          return FALSE;
      }

  return TRUE;
}

/* Reads the rows that start with @keyword, or returns NULL if there are none. An edit's first
 * list of items fills @slots, in file order. A second list must name the same slots. */
static GArray *
read_items (Reader *reader, const char *keyword, GArray *slots)
{
  const gboolean is_first = slots->len == 0;
  GArray *items = has_word (reader, 0, keyword) ? ff_items_new (0) : NULL;

  for (guint i = 0; has_word (reader, 0, keyword); i++, advance (reader))
    {
      FfItem item = FF_ITEM_INIT;
      FfSlot slot = { 0 };

      reader->has_failed |= !parse_item (reader->row, &slot, &item);
      g_array_append_val (items, item);
      if (is_first)
        g_array_append_val (slots, slot);

      reader->has_failed |=
          i >= slots->len || ff_slot_compare (&slot, &g_array_index (slots, FfSlot, i)) != 0 ||
          (i > 0 && ff_slot_compare (&slot, &g_array_index (slots, FfSlot, i - 1)) <= 0);
    }

  reader->has_failed |= items != NULL && items->len != slots->len;
  return items;
}

static void
read_rules (Reader *reader, const char *keyword, FfRouteRules *rules)
{
  if (has_word (reader, 0, keyword) && ff_rule_values_read (reader->row, 1, rules))
    advance (reader);
  else
    reader->has_failed = TRUE;
}

static FfEditType
read_type (Reader *reader)
{
  for (FfEditType type = 0; type < G_N_ELEMENTS (TYPE_NAMES); type++)
    if (has_word (reader, 1, TYPE_NAMES[type]))
      return type;

  reader->has_failed = TRUE;
  return FF_EDIT_ITEMS;
}

static void
read_commands (Reader *reader, const char *keyword, FfHistory *history, const FfCommandType *type)
{
  while (has_word (reader, 0, keyword))
    {
      const gboolean joined = has_word (reader, 2, "joined");
      FfEdit edit = { read_type (reader) };

      advance (reader);
      if (edit.type == FF_EDIT_ITEMS)
        {
          edit.slots = g_array_new (FALSE, FALSE, sizeof (FfSlot));
          edit.before = read_items (reader, "before", edit.slots);
          edit.after = read_items (reader, "after", edit.slots);
          reader->has_failed |= edit.slots->len == 0;
        }
      else if (edit.type == FF_EDIT_RULES)
        {
          read_rules (reader, "before", &edit.rules_before);
          read_rules (reader, "after", &edit.rules_after);
        }
      ff_history_restore (history, (FfHistoryEntry){ type, ff_edit_new_take (edit), joined },
                          g_str_equal (keyword, "undo"));
    }
}

/* Whether the edit's slots exist in a scene with @counts items of each kind, which it updates. */
static gboolean
apply_to_counts (FfEdit edit, guint counts[FF_N_KINDS])
{
  const FfSlot *slots = edit.slots != NULL ? (const FfSlot *) edit.slots->data : NULL;
  const guint n_slots = edit.slots != NULL ? edit.slots->len : 0;

  for (guint i = n_slots; edit.before != NULL && i-- > 0;)
    if (slots[i].index >= counts[slots[i].kind]--)
      return FALSE;
  for (guint i = 0; edit.after != NULL && i < n_slots; i++)
    if (slots[i].index > counts[slots[i].kind]++ ||
        counts[slots[i].kind] > ff_kind_get_limit (slots[i].kind))
      return FALSE;

  return TRUE;
}

static gboolean
fits_scene (const FfHistory *history, const FfScene *scene)
{
  guint undone[FF_N_KINDS], redone[FF_N_KINDS];

  for (FfKind kind = 0; kind < FF_N_KINDS; kind++)
    undone[kind] = redone[kind] = ff_scene_count (scene, kind);

  for (guint i = ff_history_get_position (history); i-- > 0;)
    if (!apply_to_counts (ff_edit_reverse (ff_history_get_entry (history, i)->data), undone))
      return FALSE;
  for (guint i = ff_history_get_position (history); i < ff_history_get_length (history); i++)
    if (!apply_to_counts (*(const FfEdit *) ff_history_get_entry (history, i)->data, redone))
      return FALSE;

  return TRUE;
}

gboolean
ff_edit_history_read (FfHistory *history,
                      const FfCommandType *type,
                      const FfSource *source,
                      const FfScene *scene)
{
  g_autoptr (FfCsvReader) csv = ff_csv_reader_new (source, (FfCsvStart){ 0, 1, ',' }, NULL);
  Reader reader = { csv };

  g_return_val_if_fail (ff_history_get_length (history) == 0, FALSE);

  advance (&reader);
  read_commands (&reader, "undo", history, type);
  read_commands (&reader, "redo", history, type);
  if (!reader.has_failed && reader.row == NULL && fits_scene (history, scene))
    return TRUE;

  ff_history_clear (history);
  return FALSE;
}
