heat_template_version: 2018-08-31
resources:
  net: {type: OS::Neutron::Net}
  router:
    type: OS::Neutron::Router
    dependson: net # want heat-structure #-
#+    depends_on: net
