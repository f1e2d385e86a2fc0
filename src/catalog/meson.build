core_sources += files('ff-catalog.c')
