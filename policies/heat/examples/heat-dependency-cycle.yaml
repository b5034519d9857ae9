heat_template_version: 2018-08-31
resources:
  net:
    type: OS::Neutron::Net
    depends_on: subnet #-
  subnet:
    type: OS::Neutron::Subnet
    properties:
      network: {get_resource: net} # want heat-dependency-cycle
      cidr: 10.0.0.0/24
