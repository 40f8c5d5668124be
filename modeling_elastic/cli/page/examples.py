"""The demo's ready examples. Their figures are made up."""

from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from modeling_elastic.cli.overview import Offer


class Example(NamedTuple):
    file: str
    text: str
    questions: tuple[Offer, ...]  # Offered only if the model answers them.


_INCOME = """\
(in millions),2024,2023,2022
Revenue,"$5,829","$5,735","$5,210"
Cost of sales,"3,412","3,398","3,126"
Operating income,951,874,790
Net income,688,612,655"""
_ORDERS = """\
Date,Region,Product,Units,Sales
2024-01-09,North,Desk,4,$1240
2024-01-23,West,Chair,12,$1080
2024-02-06,South,Lamp,20,$700
2024-02-19,West,Desk,7,$2170
2024-03-04,East,Chair,6,$540
2024-03-27,North,Lamp,9,$315
2024-04-11,South,Desk,3,$930
2024-04-30,West,Lamp,15,$525
2024-05-14,East,Desk,5,$1550
2024-05-28,North,Chair,10,$900
2024-06-12,South,Chair,8,$720
2024-06-25,West,Chair,5,$450"""
_NEWS = "The library lent 48,200 books in 2024, up from 41,500 in 2023. It has 12 branches."

DOCUMENTS = {
    "Example: income": Example(
        "income.csv",
        _INCOME,
        (
            Offer("By what percentage did revenue grow in 2024?", ("Revenue", "2024", "2023")),
            Offer("What was the net margin in 2024?", ("Net income", "Revenue", "2024")),
            Offer("In which year was net income lowest?", ("Net income",), str),
            Offer("What was revenue by year?", ("Revenue",), dict),
        ),
    ),
    "Example: orders": Example(
        "orders.csv",
        _ORDERS,
        (
            Offer("What are total sales by region?", ("Sales", "Region"), dict),
            Offer("Which product sold the most units?", ("Units", "Product"), str),
            Offer("What were total sales in the West?", ("Sales", "Region")),
            Offer("What is the average number of units?", ("Units",)),
        ),
    ),
    "Example: text": Example(
        "news.txt",
        _NEWS,
        (
            Offer("How many more books were lent in 2024 than in 2023?"),
            Offer("By what percentage did books lent grow in 2024?"),
        ),
    ),
}
WORD_PROBLEM = "Mia buys 6 boxes with 12 eggs in each box. How many eggs does she have?"
GEOMETRY_PROBLEM = "In △ABC, ∠A = 80°, ∠B = 60°. Find ∠C."
GEOMETRY_CHOICES = "30°, 40°, 50°, 60°"


def draw_diagram() -> Image.Image:
    image = Image.new("RGB", (400, 260), "white")
    draw, font = ImageDraw.Draw(image), ImageFont.load_default(22)
    draw.polygon([(144, 40), (40, 220), (359, 220)], outline="black", width=3)
    for name, position in {"A": (144, 22), "B": (24, 232), "C": (376, 232)}.items():
        draw.text(position, name, fill="black", font=font, anchor="mm")
    return image
