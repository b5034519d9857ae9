heat_template_version: 2018-08-31
resources:
  port:
    type: OS::Neutron::Port
    properties: {name: controller-port, network: cluster}
  controller:
    type: OS::Nova::Server
    properties:
      image: slurm
      flavor: large
      networks:
        - port: controller-port # want heat-port-by-name #-
#+        - port: {get_resource: port}
