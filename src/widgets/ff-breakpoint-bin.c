#include "widgets/ff-breakpoint-bin.h"

#include "widgets/ff-widget-utils.h"

/* Less than any phone gives a widget, so that a window can be made that small in one step. */
#define MIN_WIDTH 300
#define MIN_HEIGHT 200
#define NORMAL_XFT_DPI (96 * 1024)

struct _FfBreakpointBin
{
  AdwBin parent_instance;

  int min_wide_width, min_tall_height;
  int wide_layout_width; /* the child's minimum when it was last wide */
  gboolean is_narrow, is_short, is_portrait;
};

G_DEFINE_FINAL_TYPE (FfBreakpointBin, ff_breakpoint_bin, ADW_TYPE_BIN)

enum
{
  PROP_MIN_WIDE_WIDTH = 1,
  PROP_MIN_TALL_HEIGHT,
  PROP_NARROW,
  PROP_SHORT,
  PROP_COMPACT,
  PROP_ORIENTATION,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

gboolean
ff_breakpoint_bin_is_narrow (FfBreakpointBin *self)
{
  g_return_val_if_fail (FF_IS_BREAKPOINT_BIN (self), FALSE);

  return self->is_narrow;
}

gboolean
ff_breakpoint_bin_is_short (FfBreakpointBin *self)
{
  g_return_val_if_fail (FF_IS_BREAKPOINT_BIN (self), FALSE);

  return self->is_short;
}

gboolean
ff_breakpoint_bin_is_compact (FfBreakpointBin *self)
{
  g_return_val_if_fail (FF_IS_BREAKPOINT_BIN (self), FALSE);

  return self->is_narrow || self->is_short;
}

gboolean
ff_breakpoint_bin_is_portrait (FfBreakpointBin *self)
{
  g_return_val_if_fail (FF_IS_BREAKPOINT_BIN (self), FALSE);

  return self->is_portrait;
}

static int
measure_minimum (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  int minimum;

  gtk_widget_measure (widget, orientation, for_size, &minimum, NULL, NULL, NULL);
  return minimum;
}

static double
get_text_scale (GtkWidget *widget)
{
  int dpi;

  g_object_get (gtk_widget_get_settings (widget), "gtk-xft-dpi", &dpi, NULL);
  return MAX (1, (double) dpi / NORMAL_XFT_DPI);
}

static gboolean
set_state (FfBreakpointBin *self, gboolean *state, gboolean value, const char *style, guint id)
{
  if (*state == value)
    return FALSE;

  *state = value;
  ff_widget_set_css_class (GTK_WIDGET (self), style, value);
  g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
  return TRUE;
}

static void
choose_layout (FfBreakpointBin *self, GtkWidget *child, int width, int height)
{
  const double scale = get_text_scale (child);
  const gboolean was_compact = ff_breakpoint_bin_is_compact (self);
  gboolean is_narrow, has_changed;

  if (!self->is_narrow)
    self->wide_layout_width = measure_minimum (child, GTK_ORIENTATION_HORIZONTAL, -1);
  is_narrow = width < MAX (self->min_wide_width * scale, self->wide_layout_width);

  g_object_freeze_notify (G_OBJECT (self));
  has_changed = set_state (self, &self->is_narrow, is_narrow, "narrow", PROP_NARROW);
  has_changed |= set_state (self, &self->is_short, height < self->min_tall_height * scale, "short",
                            PROP_SHORT);
  has_changed |= set_state (self, &self->is_portrait, is_narrow && width < height, "portrait",
                            PROP_ORIENTATION);
  if (was_compact != ff_breakpoint_bin_is_compact (self))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_COMPACT]);
  g_object_thaw_notify (G_OBJECT (self));

  /* GTK finds out that a style has changed only at the next layout. Until then, it would mix sizes
   * that it has cached under the old style with those that it measures under the new. */
  if (has_changed)
    ff_widget_walk (child, gtk_widget_queue_resize);
}

/* The minimum cannot be the child's, which depends on the layout, and so on the size. */
static void
ff_breakpoint_bin_measure (GtkWidget *widget,
                           GtkOrientation orientation,
                           int for_size,
                           int *minimum,
                           int *natural,
                           int *minimum_baseline,
                           int *natural_baseline)
{
  gtk_widget_measure (adw_bin_get_child (ADW_BIN (widget)), orientation, -1, minimum, natural, NULL,
                      NULL);
  *minimum = MIN (*minimum, orientation == GTK_ORIENTATION_HORIZONTAL ? MIN_WIDTH : MIN_HEIGHT);
}

static void
ff_breakpoint_bin_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));
  int min_width, min_height;

  choose_layout (FF_BREAKPOINT_BIN (widget), child, width, height);

  min_width = measure_minimum (child, GTK_ORIENTATION_HORIZONTAL, -1);
  width = MAX (width, min_width);
  min_height = measure_minimum (child, GTK_ORIENTATION_VERTICAL, width);
  gtk_widget_allocate (child, width, MAX (height, min_height), -1, NULL);
}

static void
ff_breakpoint_bin_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  FfBreakpointBin *self = FF_BREAKPOINT_BIN (object);

  if (id == PROP_NARROW)
    g_value_set_boolean (value, self->is_narrow);
  else if (id == PROP_SHORT)
    g_value_set_boolean (value, self->is_short);
  else if (id == PROP_COMPACT)
    g_value_set_boolean (value, ff_breakpoint_bin_is_compact (self));
  else if (id == PROP_ORIENTATION)
    g_value_set_enum (value,
                      self->is_portrait ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ff_breakpoint_bin_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_MIN_WIDE_WIDTH)
    FF_BREAKPOINT_BIN (object)->min_wide_width = g_value_get_int (value);
  else if (id == PROP_MIN_TALL_HEIGHT)
    FF_BREAKPOINT_BIN (object)->min_tall_height = g_value_get_int (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
ff_breakpoint_bin_class_init (FfBreakpointBinClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags read_only = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags write_only = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = ff_breakpoint_bin_get_property;
  object_class->set_property = ff_breakpoint_bin_set_property;
  widget_class->measure = ff_breakpoint_bin_measure;
  widget_class->size_allocate = ff_breakpoint_bin_size_allocate;

  properties[PROP_MIN_WIDE_WIDTH] =
      g_param_spec_int ("min-wide-width", NULL, NULL, 0, G_MAXINT16, 0, write_only);
  properties[PROP_MIN_TALL_HEIGHT] =
      g_param_spec_int ("min-tall-height", NULL, NULL, 0, G_MAXINT16, 0, write_only);
  properties[PROP_NARROW] = g_param_spec_boolean ("narrow", NULL, NULL, FALSE, read_only);
  properties[PROP_SHORT] = g_param_spec_boolean ("short", NULL, NULL, FALSE, read_only);
  properties[PROP_COMPACT] = g_param_spec_boolean ("compact", NULL, NULL, FALSE, read_only);
  properties[PROP_ORIENTATION] = g_param_spec_enum ("orientation", NULL, NULL, GTK_TYPE_ORIENTATION,
                                                    GTK_ORIENTATION_HORIZONTAL, read_only);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
ff_breakpoint_bin_init (FfBreakpointBin *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}
