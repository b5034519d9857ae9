heat_template_version: 2018-08-31
resources:
  cluster:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
        - protocol: tcp
          port_range_min: 6817
          port_range_max: 6819
          remote_ip_prefix: 10.0.0.0 # want heat-security-rule #-
#+          remote_ip_prefix: 10.0.0.0/24
