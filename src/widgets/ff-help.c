#include "widgets/ff-help.h"

#include "widgets/ff-modal-window.h"
#include "widgets/ff-widget-utils.h"

#include <glib/gi18n.h>

#define MARGIN 0.35 /* in cells, around the board of an illustration */

#define FF_TYPE_HELP_WINDOW (ff_help_window_get_type ())
G_DECLARE_FINAL_TYPE (FfHelpWindow, ff_help_window, FF, HELP_WINDOW, FfModalWindow)

struct _FfHelpWindow
{
  FfModalWindow parent_instance;

  AdwWindowTitle *heading;
  GtkDrawingArea *before, *after;
  GtkLabel *before_caption, *after_caption;
  GtkLabel *text;

  const FfHelp *help;
};

G_DEFINE_FINAL_TYPE (FfHelpWindow, ff_help_window, FF_TYPE_MODAL_WINDOW)

void
ff_help_draw_balls (const FfDrawContext *context, const char *cells, double size)
{
  for (int i = 0; cells[i] != '\0'; i++)
    if (g_ascii_isdigit (cells[i]))
      ff_draw_context_draw_ball (context,
                                 ff_cell_get_centre (ff_position_get_cell (context->position, i)),
                                 g_ascii_digit_value (cells[i]), size);
}

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  static const FfPosition board = { .columns = FF_HELP_COLUMNS, .rows = FF_HELP_ROWS };
  FfHelpWindow *self = user_data;
  const int scale_factor = gtk_widget_get_scale_factor (GTK_WIDGET (area));
  g_autoptr (FfSpriteCache) sprite_cache =
      ff_sprite_cache_new (self->help->draw_sprite, scale_factor);
  const FfView view = {
    .centre = { board.columns / 2.0, board.rows / 2.0 },
    .scale = MIN (width / (board.columns + 2 * MARGIN), height / (board.rows + 2 * MARGIN)),
    .width = width,
    .height = height,
  };
  FfDrawContext context = { cr,           &view,  scale_factor, ff_palette_get (),
                            sprite_cache, &board, FF_NO_CELL,   1 };

  ff_draw_context_draw_tray (&context);
  self->help->draw (&context, area == self->after);
}

static void
set_up_picture (FfHelpWindow *self, GtkDrawingArea *area, GtkLabel *caption, const char *text)
{
  gtk_label_set_label (caption, text);
  gtk_drawing_area_set_draw_func (area, draw_picture, self, NULL);
  ff_palette_redraw_on_change (area);
}

static void
ff_help_window_class_init (FfHelpWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ff_widget_class_set_template (widget_class, "help-window");
  gtk_widget_class_bind_template_child (widget_class, FfHelpWindow, heading);
  gtk_widget_class_bind_template_child (widget_class, FfHelpWindow, before);
  gtk_widget_class_bind_template_child (widget_class, FfHelpWindow, after);
  gtk_widget_class_bind_template_child (widget_class, FfHelpWindow, before_caption);
  gtk_widget_class_bind_template_child (widget_class, FfHelpWindow, after_caption);
  gtk_widget_class_bind_template_child (widget_class, FfHelpWindow, text);
}

static void
ff_help_window_init (FfHelpWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ff_help_present (const FfHelp *help, const char *game_title, GtkWindow *parent)
{
  FfHelpWindow *self = g_object_new (FF_TYPE_HELP_WINDOW, NULL);
  g_autoptr (GString) text = g_string_new (_ (help->paragraphs[0]));

  for (guint i = 1; i < G_N_ELEMENTS (help->paragraphs) && help->paragraphs[i] != NULL; i++)
    g_string_append_printf (text, "\n\n%s", _ (help->paragraphs[i]));

  self->help = help;
  adw_window_title_set_subtitle (self->heading, game_title);
  set_up_picture (self, self->before, self->before_caption, _ (help->captions[0]));
  set_up_picture (self, self->after, self->after_caption, _ (help->captions[1]));
  gtk_label_set_label (self->text, text->str);

  ff_window_present_over (GTK_WINDOW (self), parent, 540, 540);
}
