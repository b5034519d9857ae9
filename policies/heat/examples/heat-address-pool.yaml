heat_template_version: 2018-08-31
resources:
  net: {type: OS::Neutron::Net}
  subnet:
    type: OS::Neutron::Subnet
    properties:
      network: {get_resource: net}
      cidr: 10.0.0.0/24
      allocation_pools: [{start: 10.0.0.10, end: 10.0.0.50}] # want heat-address-pool #-
#+      allocation_pools: [{start: 10.0.0.10, end: 10.0.0.250}]
  ports:
    type: OS::Heat::ResourceGroup
    depends_on: subnet
    properties:
      count: 64
      resource_def:
        type: OS::Neutron::Port
        properties: {network: {get_resource: net}}
