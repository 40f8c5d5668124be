"""The demo's ready examples."""

from PIL import Image, ImageDraw, ImageFont

INCOME = """\
(in millions),2024,2023
Revenue,"$5,829","$5,735"
Cost of sales,"3,412","3,398"
Operating income,951,874
Net income,688,612"""
STORES = """\
Store,Units sold,Staff
Harbour,1240,9
Old Town,860,6
Airport,2115,14
Riverside,785,5"""
NEWS = "The library lent 48,200 books in 2024, up from 41,500 in 2023. It has 12 branches."

# By the name on its button: a question, and the table or text that it is about.
EXAMPLES = {
    "Growth": ("By what percentage did revenue grow in 2024?", INCOME),
    "Share": ("What share of all units were sold at the Airport store?", STORES),
    "Running text": ("How many more books were lent in 2024 than in 2023?", NEWS),
    "Word problem": ("Mia buys 6 boxes with 12 eggs in each box. How many eggs does she have?", ""),
    "Unanswerable": ("What was revenue in 2019?", INCOME),
}

DIAGRAM_QUESTION = "In triangle ABC, angle A = 80°, angle B = 60°. Find angle C."
DIAGRAM_CHOICES = "30, 40, 50, 60"


def draw_diagram() -> Image.Image:
    image = Image.new("RGB", (400, 260), "white")
    draw, font = ImageDraw.Draw(image), ImageFont.load_default(22)
    draw.polygon([(144, 40), (40, 220), (359, 220)], outline="black", width=3)
    for name, position in {"A": (144, 22), "B": (24, 232), "C": (376, 232)}.items():
        draw.text(position, name, fill="black", font=font, anchor="mm")
    return image
