from .environments.sandboxes.local.environment import LocalEnvironment
