heat_template_version: 2018-08-31
parameters:
  home_size: {type: number, default: 100}
resources:
  home:
    type: OS::Cinder::Volume
    properties:
      size: {get_param: homes_size} # want heat-unknown-reference #-
#+      size: {get_param: home_size}
