/* Precompiled for the widgets. Parsing GTK takes longer than compiling most files. */

#include <adwaita.h>
