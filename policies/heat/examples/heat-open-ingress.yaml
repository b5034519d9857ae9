heat_template_version: 2018-08-31
resources:
  nodes:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
        - protocol: tcp # want heat-open-ingress
          port_range_min: 1
          port_range_max: 65535
          remote_ip_prefix: 0.0.0.0/0 #-
#+          remote_ip_prefix: 10.0.0.0/24
