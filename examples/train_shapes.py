"""Trains the example model in `shapes/`: a small CNN that names the shape in a 32x32 image.

Needs Paddle 3. Writes the model, one image of each class (`inputs.npz`), and the probabilities
that Paddle gives for them (`paddle_outputs.npz`).
"""

from pathlib import Path

import numpy as np
import paddle
from paddle import nn

FOLDER = Path(__file__).parent / "shapes"
SIZE = 32

# Which points (x, y) lie inside each shape, centred and of radius 1. The order is the model's.
SHAPES = {
    "circle": lambda x, y: np.hypot(x, y) < 1,
    "square": lambda x, y: np.maximum(abs(x), abs(y)) < 0.8,
    "triangle": lambda x, y: (y < 0.5) & (np.sqrt(3) * abs(x) < y + 1),
    "cross": lambda x, y: (np.minimum(abs(x), abs(y)) < 0.25) & (np.hypot(x, y) < 1),
}


def draw(labels: np.ndarray, random: np.random.Generator) -> np.ndarray:
    """A noisy image for each label, with the shape at a random place, size and angle."""
    grid = np.arange(SIZE) + 1j * np.arange(SIZE)[:, None]
    outlines = list(SHAPES.values())
    images = random.normal(0, 0.1, (len(labels), 1, SIZE, SIZE))
    for image, label in zip(images, labels):
        radius = random.uniform(7, 13)
        centre = complex(*random.uniform(radius, SIZE - radius, 2))
        points = (grid - centre) / radius * np.exp(1j * random.uniform(0, 2 * np.pi))
        image[0] += outlines[label](points.real, points.imag)
    return images.astype("float32")


def block(inputs: int, outputs: int) -> nn.Layer:
    convolution = nn.Conv2D(inputs, outputs, 3, stride=2, padding=1, bias_attr=False)
    return nn.Sequential(convolution, nn.BatchNorm2D(outputs), nn.Hardswish())


def train(network: nn.Layer, random: np.random.Generator, steps: int = 500) -> None:
    rate = paddle.optimizer.lr.CosineAnnealingDecay(0.02, steps)
    optimizer = paddle.optimizer.Adam(rate, parameters=network.parameters())
    for _ in range(steps):
        labels = random.integers(len(SHAPES), size=32)
        logits = network(paddle.to_tensor(draw(labels, random)))
        nn.functional.cross_entropy(logits, paddle.to_tensor(labels)).backward()
        optimizer.step()
        optimizer.clear_grad()
        rate.step()


def main() -> None:
    paddle.seed(0)
    random = np.random.default_rng(0)
    features = [block(1, 8), block(8, 16), block(16, 32), nn.AdaptiveAvgPool2D(1), nn.Flatten()]
    network = nn.Sequential(*features, nn.Linear(32, len(SHAPES)))
    train(network, random)

    model = nn.Sequential(network, nn.Softmax())
    model.eval()
    labels = random.integers(len(SHAPES), size=1000)
    guesses = model(paddle.to_tensor(draw(labels, random))).numpy().argmax(axis=1)
    print(f"accuracy on {len(labels)} new images: {np.mean(guesses == labels):.1%}")

    image = draw(np.arange(len(SHAPES)), random)
    probabilities = model(paddle.to_tensor(image)).numpy()
    spec = paddle.static.InputSpec([None, 1, SIZE, SIZE], "float32", "image")
    paddle.jit.save(model, str(FOLDER / "model"), [spec])
    (FOLDER / "model.pdiparams.info").unlink(missing_ok=True)  # only training reads it
    np.savez(FOLDER / "inputs.npz", image=image)
    np.savez(FOLDER / "paddle_outputs.npz", probabilities=probabilities)


if __name__ == "__main__":
    main()
