heat_template_version: 2018-08-31
resources:
  key:
    type: OS::Nova::KeyPair
    properties: {name: cluster, save_private_key: true}
  node:
    type: OS::Nova::Server
    properties:
      image: slurm
      flavor: large
      user_data:
        str_replace:
          template: |
            #!/bin/sh
            echo "KEY" > /root/.ssh/id_rsa #-
#+            echo "KEY" >> /root/.ssh/authorized_keys
          params:
            KEY: {get_attr: [key, private_key]} # want heat-private-key #-
#+            KEY: {get_attr: [key, public_key]}
