heat_template_version: 2018-08-31
resources:
  controller:
    type: OS::Nova::Server
    properties:
      image: slurm
      flavor: large
      user_data: |
        #!/bin/sh
#+        until [ -b /dev/vdb ]; do sleep 2; done
        mkfs.xfs /dev/vdb
  home:
    type: OS::Cinder::Volume
    properties: {size: 100}
  attachment:
    type: OS::Cinder::VolumeAttachment
    properties:
      instance_uuid: {get_resource: controller}
      volume_id: {get_resource: home}
      mountpoint: /dev/vdb # want heat-volume-race
