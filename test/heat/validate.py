"""Ask Heat's own engine about templates, with no cloud, database or network.

Reads a JSON list of {"template": text, "files": {name: text}}, and prints a JSON list that holds
Heat's complaint about each, or "" where it has none.
"""
import json
import logging
import sys
from unittest import mock

import heat.common.config  # noqa: F401 (registers Heat's options)
from heat.common import context, template_format
from heat.engine import constraints, resource, resources, stack, template, translation
from oslo_config import cfg

OWN_CHECKS = ("OS::Neutron::SecurityGroup", "OS::Neutron::SecurityGroupRule", "OS::Nova::Server", "OS::Heat::ResourceGroup")


def without_a_cloud():
    """Take every service as present and every name as found."""
    resource.Resource.is_service_available = classmethod(lambda cls, context: (True, None))
    resource.Resource.client_plugin = resource.Resource.client = lambda *args, **kwargs: mock.MagicMock()
    set_rules = translation.Translation.set_rules
    translation.Translation.set_rules = lambda self, rules, *args, **kwargs: set_rules(self, rules, client_resolve=False)
    is_valid = constraints.CustomConstraint._is_valid
    constraints.CustomConstraint._is_valid = lambda self, *args: self.name != "net_cidr" or is_valid(self, *args)
    mock.patch("heat.common.urlfetch.get", side_effect=OSError("nothing is fetched")).start()
    mock.patch("socket.socket.connect", side_effect=OSError("nothing is fetched")).start()
    mock.patch("heat.engine.resources.openstack.nova.server.Server._validate_image_flavor").start()
    mock.patch("heat.rpc.client.EngineClient").start()
    mock.patch("heat.rpc.worker_client.WorkerClient").start()


def check(text, files):
    """Validate the template, then evaluate what a create would."""
    parsed = template.Template(template_format.parse(text), files=files)
    built = stack.Stack(context.get_admin_context(), "check", parsed, strict_validate=False)
    built.validate(validate_res_tmpl_only=True)
    for member in built.resources.values():
        if member.type() == "OS::Heat::None":
            continue
        member.properties.validate(with_value=True)
        if member.type() in OWN_CHECKS:
            member.validate()
    for output in built.outputs.values():
        output.get_value()


def complaint(case):
    try:
        check(case["template"], case["files"])
    except Exception as error:  # Heat refuses with many kinds of exception.
        return f"{type(error).__name__}: {error}"
    return ""


if __name__ == "__main__":
    logging.disable(logging.CRITICAL)
    cfg.CONF([], default_config_files=[], default_config_dirs=[])
    resources.initialise()
    without_a_cloud()
    json.dump([complaint(case) for case in json.load(sys.stdin)], sys.stdout)
