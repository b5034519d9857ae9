heat_template_version: 2018-08-31
resources:
  net: {type: OS::Neutron::Net}
  subnet:
    type: OS::Neutron::Subnet
    properties: {network: {get_resource: net}, cidr: 10.0.0.0/24}
  ports:
    type: OS::Heat::ResourceGroup
#+    depends_on: subnet
    properties:
      count: 4
      resource_def:
        type: OS::Neutron::Port
        properties:
          network: {get_resource: net} # want heat-subnet-race
