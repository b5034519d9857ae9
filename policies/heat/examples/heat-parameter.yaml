heat_template_version: 2018-08-31
parameters:
  nodes:
    type: integer # want heat-parameter #-
#+    type: number
