/* The buttons on the map: its background, Go To and Scatter. */

#include "pages/pacman/ff-pacman-page-private.h"

#include "geo/ff-coordinates.h"
#include "pages/pacman/background/ff-background-window.h"
#include "widgets/ff-widget-utils.h"
#include "widgets/input/ff-keys.h"

#include <glib/gi18n.h>

#define OPENSTREETMAP "OpenStreetMap"
#define OPENSTREETMAP_LINK "<a href='https://www.openstreetmap.org/copyright'>" OPENSTREETMAP "</a>"

/* Both return NULL, or else why the text is refused. */

static char *
go_to (FfPacmanPage *self, const char *text)
{
  FfGpsLocation location;
  const char *cause = ff_coordinates_parse (text, &location);

  if (cause == NULL)
    ff_map_go_to (self->map, location);
  return g_strdup (cause);
}

static char *
scatter (FfPacmanPage *self, const char *text)
{
  const guint room = ff_kind_get_limit (FF_KIND_FRUIT) -
                     ff_scene_count (ff_editor_get_scene (self->editor), FF_KIND_FRUIT);
  guint64 count;

  if (room == 0)
    return g_strdup (ff_kind_describe_limit (FF_KIND_FRUIT));
  if (!g_ascii_string_to_unsigned (text, 10, 1, room, &count, NULL))
    return g_strdup_printf (_ ("Give a whole number from 1 to %u."), room);

  ff_map_scatter (self->map, (guint) count, g_random_int ());
  return NULL;
}

static void
on_go_to (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ff_prompt_pop_up (FF_PACMAN_PAGE (self)->go_to);
}

static void
on_scatter (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ff_prompt_pop_up (FF_PACMAN_PAGE (self)->scatter);
}

static gboolean
on_background_chosen (FfPacmanPage *self)
{
  ff_map_reveal_background (self->map);
  return GDK_EVENT_PROPAGATE;
}

static void
on_background (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GtkWindow *window = ff_background_window_present (
      ff_widget_get_window (self), ff_map_get_background (FF_PACMAN_PAGE (self)->map));

  g_signal_connect_object (window, "close-request", G_CALLBACK (on_background_chosen), self,
                           G_CONNECT_SWAPPED);
}

static void
show_trouble (FfPacmanPage *self)
{
  g_autofree char *problem = ff_background_describe_problem (ff_map_get_background (self->map));

  ff_label_show_or_hide (self->problem, problem);
}

/* OpenStreetMap asks that its name lead to its copyright page, whoever serves the tiles. */
static void
show_credit (FfPacmanPage *self)
{
  g_autofree char *credit = ff_background_get_credit (ff_map_get_background (self->map));
  g_autofree char *escaped = g_markup_escape_text (credit != NULL ? credit : "", -1);
  g_autoptr (GString) markup = g_string_new (escaped);
  const gboolean has_link = g_string_replace (markup, OPENSTREETMAP, OPENSTREETMAP_LINK, 1) > 0;

  gtk_label_set_label (self->credit, markup->str);
  gtk_widget_set_can_target (GTK_WIDGET (self->credit), has_link);
  gtk_widget_set_visible (GTK_WIDGET (self->credit), markup->len > 0);
}

void
ff_pacman_page_add_map_actions (FfPacmanPage *self)
{
  static const GActionEntry entries[] = {
    { "background", on_background },
    { "go-to", on_go_to },
    { "scatter", on_scatter },
  };
  static const FfKey keys[] = {
    { "<Control>b", "pacman.background", N_ ("Background") },
    { "<Control>g", "pacman.go-to", N_ ("Go to a Position") },
    { "<Control><Shift>f", "pacman.scatter", N_ ("Scatter Fruit") },
    { "<Control><Shift>e", "win.export-picture", N_ ("Export Picture") },
    { NULL },
  };
  FfBackground *background = ff_map_get_background (self->map);

  g_action_map_add_action_entries (ff_page_get_actions (FF_PAGE (self)), entries,
                                   G_N_ELEMENTS (entries), self);
  ff_keys_add (self, N_ ("Pacman"), FF_KEYS_WHILE_SHOWN, keys);

  g_signal_connect_swapped (self->go_to, "answered", G_CALLBACK (go_to), self);
  g_signal_connect_swapped (self->scatter, "answered", G_CALLBACK (scatter), self);
  g_signal_connect_object (background, "changed", G_CALLBACK (show_trouble), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (background, "changed", G_CALLBACK (show_credit), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (background, "work-started", G_CALLBACK (ff_page_show_progress), self,
                           G_CONNECT_SWAPPED);
  show_trouble (self);
  show_credit (self);
}
