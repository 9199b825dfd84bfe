"""What each card does, a file a set. Importing this declares them all. A hero's file has its nemesis too."""


from importlib import import_module
from pkgutil import iter_modules

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
