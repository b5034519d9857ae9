heat_template_version: 2018-08-31
resources:
  g:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
        - {protocol: tcp, port_range_min: 1, port_range_max: 65536, remote_ip_prefix: "10.0.0.0/24"} # want heat-security-rule
---
heat_template_version: 2018-08-31
resources:
  g:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
        - {protocol: tcp, port_range_min: ssh, port_range_max: 22, remote_ip_prefix: "10.0.0.0/24"} # want heat-security-rule
---
heat_template_version: 2018-08-31
resources:
  g:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
        - {protocol: tcp, port_range_min: 22, port_range_max: 22, remote_ip_prefix: "10.0.0.0/33"} # want heat-security-rule
---
heat_template_version: 2018-08-31
resources:
  g:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
        - {protocol: icmp, direction: inbound} # want heat-security-rule
---
heat_template_version: 2018-08-31
resources:
  g:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
        - {protocol: icmp, ethertype: ipv4} # want heat-security-rule
---
heat_template_version: 2018-08-31
resources:
  g:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
        - {protocol: tcp, port: 22, remote_ip_prefix: 10.0.0.0/24} # want heat-security-rule
---
# Heat leaves this to Neutron.
heat_template_version: 2018-08-31
resources:
  g:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
        - {port_range_min: 22, port_range_max: 22, remote_ip_prefix: "10.0.0.0/24"} # want heat-security-rule
---
# Heat leaves this to Neutron.
heat_template_version: 2018-08-31
resources:
  g:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
        - {protocol: tcp, port_range_min: 0, port_range_max: 22, remote_ip_prefix: "10.0.0.0/24"} # want heat-security-rule
---
# Heat leaves this to Neutron.
heat_template_version: 2018-08-31
resources:
  g:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
        - {protocol: tcp, port_range_min: 23, port_range_max: 22, remote_ip_prefix: "10.0.0.0/24"} # want heat-security-rule
---
# Heat leaves this to Neutron.
heat_template_version: 2018-08-31
resources:
  g:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
        - {protocol: udp, port_range_min: 53, remote_ip_prefix: 10.0.0.0/24} # want heat-security-rule
---
heat_template_version: 2018-08-31
resources:
  g: {type: OS::Neutron::SecurityGroup, properties: {name: default}} # want heat-security-rule
---
heat_template_version: 2018-08-31
resources:
  r: {type: OS::Neutron::SecurityGroupRule, properties: {security_group: g, port_range_min: 23, port_range_max: 22}} # want heat-security-rule
---
heat_template_version: 2018-08-31
resources:
  s: {type: OS::Nova::Server, properties: {image: slurm, flavor: large, networks: [{port: p}], security_groups: [g]}} # want heat-security-rule
---
heat_template_version: 2018-08-31
resources:
  g:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
        - {protocol: udp} # want heat-open-ingress
        - {remote_ip_prefix: 0.0.0.0/0} # want heat-open-ingress
        - {ethertype: IPv6, protocol: tcp, port_range_min: 6000, port_range_max: 7000, remote_ip_prefix: "::/0"} # want heat-open-ingress
        - {protocol: tcp, port_range_min: 2049, port_range_max: 2049} # want heat-open-ingress
        - {protocol: tcp, port_range_min: 22, port_range_max: 22} # want heat-open-ingress
        - {protocol: tcp, remote_group_id: other} # want heat-open-ingress
---
heat_template_version: 2018-08-31
resources:
  r: {type: OS::Neutron::SecurityGroupRule, properties: {security_group: g}} # want heat-open-ingress
---
heat_template_version: 2018-08-31
resources:
  g:
    type: OS::Neutron::SecurityGroup
    properties:
      rules:
        - {protocol: icmp, port_range_min: 8, port_range_max: 0}
        - {protocol: tcp, port_range_min: "8080", port_range_max: "8080", remote_ip_prefix: "0.0.0.0/0"}
        - {protocol: tcp, port_range_min: 1, port_range_max: 65535, remote_ip_prefix: "10.0.0.0/24"}
        - {direction: egress}
        - {remote_mode: remote_group_id}
        - {protocol: tcp, remote_ip_prefix: 10.0.0.1/24}
  r: {type: OS::Neutron::SecurityGroupRule, properties: {security_group: g, remote_group: g, port_range_min: 1, port_range_max: 65535}}
