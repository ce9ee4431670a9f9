"""Events played out on the chart."""
