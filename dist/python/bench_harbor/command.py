from .harbor.driver.command import BasicAgent, CommandAgent
