"""The page of this metric's Space on the Hub."""

from modeling_elastic.metrics.widget import build_widget

if __name__ == "__main__":
    build_widget("program_accuracy").launch()
