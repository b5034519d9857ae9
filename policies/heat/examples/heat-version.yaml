heat_template_version: 2018-08-30 # want heat-version #-
#+heat_template_version: 2018-08-31
resources:
  net: {type: OS::Neutron::Net}
