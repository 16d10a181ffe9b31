from .harbor.driver.scripted import ScriptedAgent
