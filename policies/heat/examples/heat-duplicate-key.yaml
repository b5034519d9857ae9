heat_template_version: 2018-08-31
resources:
  net: {type: OS::Neutron::Net}
  router: {type: OS::Neutron::Router}
  controller:
    type: OS::Nova::Server
    depends_on: net #-
    depends_on: router # want heat-duplicate-key #-
#+    depends_on: [net, router]
    properties: {image: slurm, flavor: large}
