#include "widgets/ff-wrap-box.h"

#define SPACING 6

struct _FfWrapBox
{
  GtkWidget parent_instance;

  float align;
};

G_DEFINE_FINAL_TYPE (FfWrapBox, ff_wrap_box, GTK_TYPE_WIDGET)

enum
{
  PROP_ALIGN = 1,
};

typedef struct
{
  GtkWidget *first, *end; /* the end is the first child of the next line, or NULL */
  int width, spare_width;
  int n_expanding;
} Line;

static GtkWidget *
skip_hidden (GtkWidget *child)
{
  while (child != NULL && !gtk_widget_should_layout (child))
    child = gtk_widget_get_next_sibling (child);
  return child;
}

static GtkWidget *
get_next (GtkWidget *child)
{
  return skip_hidden (gtk_widget_get_next_sibling (child));
}

static int
get_natural_width (GtkWidget *child, int line_width)
{
  int minimum, natural;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, &natural, NULL, NULL);
  return MAX (minimum, MIN (natural, line_width));
}

static Line
fill_line (GtkWidget *first, int width)
{
  Line line = { first, first, width, width + SPACING };

  for (; line.end != NULL; line.end = get_next (line.end))
    {
      const int needed = get_natural_width (line.end, width) + SPACING;

      if (needed > line.spare_width && line.end != first)
        break;
      line.spare_width = MAX (0, line.spare_width - needed);
      line.n_expanding += gtk_widget_compute_expand (line.end, GTK_ORIENTATION_HORIZONTAL);
    }

  return line;
}

static int
get_child_width (const Line *line, GtkWidget *child)
{
  const gboolean expands = gtk_widget_compute_expand (child, GTK_ORIENTATION_HORIZONTAL);

  return get_natural_width (child, line->width) +
         (expands ? line->spare_width / MAX (1, line->n_expanding) : 0);
}

static int
get_line_height (const Line *line)
{
  int height = 0, natural;

  for (GtkWidget *child = line->first; child != line->end; child = get_next (child))
    {
      gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, get_child_width (line, child), NULL,
                          &natural, NULL, NULL);
      height = MAX (height, natural);
    }

  return height;
}

static void
measure_width (GtkWidget *first, int *minimum, int *natural)
{
  *minimum = *natural = 0;
  for (GtkWidget *child = first; child != NULL; child = get_next (child))
    {
      *minimum = MAX (*minimum, get_natural_width (child, 0));
      *natural += get_natural_width (child, G_MAXINT) + (child != first ? SPACING : 0);
    }
}

static int
measure_height (GtkWidget *first, int width)
{
  int height = 0;

  for (Line line = fill_line (first, width); line.first != NULL; line = fill_line (line.end, width))
    height += get_line_height (&line) + (line.first != first ? SPACING : 0);
  return height;
}

static void
ff_wrap_box_measure (GtkWidget *widget,
                     GtkOrientation orientation,
                     int for_size,
                     int *minimum,
                     int *natural,
                     int *minimum_baseline,
                     int *natural_baseline)
{
  GtkWidget *first = skip_hidden (gtk_widget_get_first_child (widget));

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    measure_width (first, minimum, natural);
  else
    *minimum = *natural = measure_height (first, for_size >= 0 ? for_size : G_MAXINT16);
}

static void
ff_wrap_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const gboolean is_mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  GtkWidget *first = skip_hidden (gtk_widget_get_first_child (widget));
  int y = MAX (0, height - measure_height (first, width)) / 2;

  for (Line line = fill_line (first, width); line.first != NULL; line = fill_line (line.end, width))
    {
      const int line_height = get_line_height (&line);
      int x = line.n_expanding > 0 ? 0 : (int) (line.spare_width * FF_WRAP_BOX (widget)->align);

      for (GtkWidget *child = line.first; child != line.end; child = get_next (child))
        {
          const int child_width = get_child_width (&line, child);
          const GtkAllocation area = { is_mirrored ? width - x - child_width : x, y, child_width,
                                       line_height };

          gtk_widget_size_allocate (child, &area, -1);
          x += child_width + SPACING;
        }
      y += line_height + SPACING;
    }
}

static GtkSizeRequestMode
ff_wrap_box_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
ff_wrap_box_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_ALIGN)
    FF_WRAP_BOX (object)->align = g_value_get_float (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ff_wrap_box_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (ff_wrap_box_parent_class)->dispose (object);
}

static void
ff_wrap_box_class_init (FfWrapBoxClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = ff_wrap_box_set_property;
  object_class->dispose = ff_wrap_box_dispose;
  widget_class->measure = ff_wrap_box_measure;
  widget_class->size_allocate = ff_wrap_box_size_allocate;
  widget_class->get_request_mode = ff_wrap_box_get_request_mode;

  g_object_class_install_property (
      object_class, PROP_ALIGN,
      g_param_spec_float ("align", NULL, NULL, 0, 1, 0,
                          G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ff_wrap_box_init (FfWrapBox *self)
{
}

void
ff_wrap_box_append (FfWrapBox *self, GtkWidget *child)
{
  g_return_if_fail (FF_IS_WRAP_BOX (self));

  gtk_widget_set_parent (child, GTK_WIDGET (self));
}
