heat_template_version: 2018-08-31
resources:
  key: {type: OS::Nova::KeyPair, properties: {name: cluster, save_private_key: true}}
  files:
    type: OS::Heat::CloudConfig
    properties:
      cloud_config: {write_files: [{path: /root/.ssh/id_rsa, content: {get_attr: [key, private_key]}}]} # want heat-private-key
  parts: {type: OS::Heat::MultipartMime, properties: {parts: [{config: {get_resource: files}}]}}
  first: {type: OS::Nova::Server, properties: {image: slurm, flavor: large, user_data: {get_resource: parts}}}
  second: {type: OS::Nova::Server, properties: {image: slurm, flavor: large, user_data: {get_resource: parts}}}
outputs:
  key: {value: {get_attr: [key, private_key]}}
---
heat_template_version: 2018-08-31
resources:
  key: {type: OS::Nova::KeyPair, properties: {name: cluster}}
outputs:
  key: {value: {get_attr: [key, private_key]}} # want heat-private-key
---
heat_template_version: 2018-08-31
resources:
  node:
    type: OS::Nova::Server
    properties:
      image: slurm
      flavor: large
      user_data: |
        cat > /root/.ssh/id_rsa <<EOF
        -----BEGIN OPENSSH PRIVATE KEY----- # want heat-private-key
        ThisIsNoKeyThisIsNoKeyThisIsNoKeyThisIsNoKeyThisIsNoKey
        EOF
---
heat_template_version: 2018-08-31
resources:
  node:
    type: OS::Nova::Server
    properties:
      image: slurm
      flavor: large
      user_data: |
        # The home volume is /dev/vdb.
        grep -e '-----BEGIN RSA PRIVATE KEY-----' /root/.ssh/id_rsa
  attachment:
    type: OS::Cinder::VolumeAttachment
    properties: {instance_uuid: {get_resource: node}, volume_id: home, mountpoint: /dev/vdb}
