heat_template_version: 2018-08-31
parameters:
  scratch_size: {type: number, default: 100}
conditions:
  has_scratch: {not: {equals: [{get_param: scratch_size}, 0]}}
resources:
  scratch:
    type: OS::Cinder::Volume
    condition: have_scratch # want heat-condition #-
#+    condition: has_scratch
    properties: {size: {get_param: scratch_size}}
