/* Precompiled for the half without GTK. Parsing GIO takes longer than compiling most files. */

#include <gio/gio.h>
