heat_template_version: 2018-08-31
resources:
  subnet: {type: OS::Neutron::Subnet, properties: {network: cluster, cidr: 10.0.0.0/24, allocation_pools: [{start: 10.0.1.2, end: 10.0.1.9}]}} # want heat-address-pool
---
heat_template_version: 2018-08-31
resources:
  subnet: {type: OS::Neutron::Subnet, properties: {network: cluster, cidr: 10.0.0.0/24, allocation_pools: [{start: 10.0.0.9, end: 10.0.0.2}]}} # want heat-address-pool
---
heat_template_version: 2018-08-31
resources:
  subnet: {type: OS::Neutron::Subnet, properties: {network: cluster, cidr: 10.0.0.0/24, allocation_pools: [{start: 10.0.0.1, end: 10.0.0.9}]}} # want heat-address-pool
---
heat_template_version: 2018-08-31
resources:
  subnet: {type: OS::Neutron::Subnet, properties: {network: cluster, cidr: 10.0.0.0/24, gateway_ip: null, allocation_pools: [{start: 10.0.0.1, end: 10.0.0.9}]}}
---
heat_template_version: 2018-08-31
parameters:
  nodes: {type: number, default: 14}
resources:
  net: {type: OS::Neutron::Net}
  subnet: {type: OS::Neutron::Subnet, properties: {network_id: {get_resource: net}, cidr: 10.0.0.0/28}} # want heat-address-pool
  group:
    type: OS::Heat::ResourceGroup
    depends_on: [subnet]
    properties:
      count: {get_param: nodes}
      resource_def:
        type: OS::Nova::Server
        properties: {image: slurm, flavor: large, networks: [{network: {get_resource: net}}]}
---
# A count without an upper limit is a note.
heat_template_version: 2018-08-31
parameters:
  nodes: {type: number, default: 8}
resources:
  net: {type: OS::Neutron::Net}
  subnet: {type: OS::Neutron::Subnet, properties: {network_id: {get_resource: net}, cidr: 10.0.0.0/24, allocation_pools: [{start: 10.0.0.2, end: 10.0.0.9}]}} # want heat-address-pool
  group:
    type: OS::Heat::ResourceGroup
    depends_on: [subnet]
    properties:
      count: {get_param: nodes}
      resource_def:
        type: OS::Nova::Server
        properties: {image: slurm, flavor: large, networks: [{network: {get_resource: net}}]}
---
heat_template_version: 2018-08-31
parameters:
  nodes: {type: number, default: 8, constraints: [{range: {max: 8}}]}
resources:
  net: {type: OS::Neutron::Net}
  subnet: {type: OS::Neutron::Subnet, properties: {network_id: {get_resource: net}, cidr: 10.0.0.0/24, allocation_pools: [{start: 10.0.0.2, end: 10.0.0.9}]}}
  group:
    type: OS::Heat::ResourceGroup
    depends_on: [subnet]
    properties:
      count: {get_param: nodes}
      resource_def:
        type: OS::Nova::Server
        properties: {image: slurm, flavor: large, networks: [{network: {get_resource: net}}]}
---
heat_template_version: 2018-08-31
parameters:
  nodes: {type: number, default: 2}
resources:
  net: {type: OS::Neutron::Net}
  subnet: {type: OS::Neutron::Subnet, properties: {network_id: {get_resource: net}, cidr: 10.0.0.0/24}}
  group:
    type: OS::Heat::ResourceGroup
    depends_on: [net]
    properties:
      count: {get_param: nodes}
      resource_def:
        type: OS::Nova::Server
        properties: {image: slurm, flavor: large, networks: [{network: {get_resource: net}}]} # want heat-subnet-race
---
# A port of this stack waits for the subnet, and the group for the port.
heat_template_version: 2018-08-31
parameters:
  nodes: {type: number, default: 2}
resources:
  net: {type: OS::Neutron::Net}
  subnet: {type: OS::Neutron::Subnet, properties: {network_id: {get_resource: net}, cidr: 10.0.0.0/24}}
  port: {type: OS::Neutron::Port, properties: {network: {get_resource: net}}}
  group:
    type: OS::Heat::ResourceGroup
    depends_on: [port]
    properties:
      count: {get_param: nodes}
      resource_def:
        type: OS::Nova::Server
        properties: {image: slurm, flavor: large, networks: [{network: {get_resource: net}}]}
---
heat_template_version: 2018-08-31
resources:
  fixed: {type: OS::Neutron::Port, properties: {network: cluster, name: node-0}}
  own: {type: OS::Neutron::Port, properties: {network: cluster, name: &own {str_replace: {template: S-0, params: {S: {get_param: OS::stack_name}}}}}}
  node:
    type: OS::Nova::Server
    properties:
      image: slurm
      flavor: large
      networks:
        - port: {str_replace: {template: node-N, params: {N: 0}}} # want heat-port-by-name
        - port: *own
        - port: made-elsewhere
