heat_template_version: 2018-08-31
resources:
  net:
    type: OS::Neutron::Net
    properties:
      name:
        Fn::Join: ["-", [slurm, net]] # want heat-function #-
#+        list_join: ["-", [slurm, net]]
