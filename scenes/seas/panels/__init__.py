"""The panels and dialogs round the chart and over it."""
