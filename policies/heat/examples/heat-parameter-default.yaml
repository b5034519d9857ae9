heat_template_version: 2018-08-31
parameters:
  cluster_name:
    type: string
    default: Physics-1 # want heat-parameter-default #-
#+    default: physics1
    constraints:
      - allowed_pattern: "[a-z0-9]+"
