"""Says whose fault a wrong result, a race or a fault is: which pass, which ops, and what in the kernel."""
