#!/usr/bin/env python3
"""The command line on simulated machines, each of which needs a process of its own.

test_gpu_command_line.py SIMULATED_PROGRAM CPU_PROGRAM [TEST...]

HEADROOM_DATASETS may name a folder with isbi-membrane, bccd and openfield, which docs/benchmarks.md describes.
"""

import os
import socket
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

sys.dont_write_bytecode = True
sys.path.insert(0, str(Path(__file__).parents[1] / "bench"))

import shapes
from harness import FASHION_MNIST, MIB, read_lines, reply_of
from simulated import Simulated

PROGRAM, CPU_PROGRAM = Path(sys.argv.pop(1)), Path(sys.argv.pop(1))
DATASETS = Path(os.environ.get("HEADROOM_DATASETS", "/nonexistent"))
TINY = "filters=4 depth=2 resolution=64 batch=4 steps=2"


class OnSimulatedMachines(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        os.environ["XDG_DATA_HOME"] = scratch.name
        self.run_folder = self.folder / "run"
        self.masks = shapes.masks(self.folder / "masks", [(64, 64)] * 10)

    def from_images_to_predictions(self, data: Path, settings: str, images: Path | None, count: int) -> None:
        if not data.exists():
            self.skipTest(f"{data.name} is not here")
        orin = Simulated(PROGRAM, "orin-nano-4gb")
        settings += " steps=6 validate_every=6"
        straight = orin.train(data, settings, self.folder / "straight").fields
        self.assertEqual((straight["status"], straight["recoveries"]), ("finished", 0), straight)
        self.assertLessEqual(straight["device_waits_per_step"], 1 if "faster-rcnn" in settings else 0)

        self.assertEqual(orin.train(data, f"{settings} --stop-at 3", self.run_folder).fields["status"], "paused")
        self.assertEqual(orin.call("resume", self.run_folder).fields["weights_sha256"], straight["weights_sha256"])

        # The run is in fp16, which the CPU's program scores in fp32.
        on_gpu = orin.call("evaluate", self.run_folder).fields
        on_cpu = Simulated(CPU_PROGRAM, "").call("evaluate", self.run_folder, "device=cpu").fields
        self.assertAlmostEqual(on_gpu["loss"], on_cpu["loss"], delta=0.03 * on_cpu["loss"])

        reply = orin.call("predict", self.run_folder, images or self.masks / "images", "--out", self.folder / "out")
        self.assertEqual(len(read_lines(self.folder / "out/predictions.jsonl")), count, reply.messages)

    def test_fashion_mnist(self) -> None:
        self.from_images_to_predictions(FASHION_MNIST, "model=convnet filters=4 batch=64", None, 10)

    def test_membranes(self) -> None:
        data = DATASETS / "isbi-membrane"
        self.from_images_to_predictions(data, "filters=4 resolution=128 batch=4", data / "train/image", 30)

    def test_blood_cells(self) -> None:
        settings = "model=faster-rcnn backbone=mobilenet weights=none filters=16 rois=32 max_boxes=30 resolution=96"
        self.from_images_to_predictions(DATASETS / "bccd", f"{settings} batch=2", None, 10)

    def test_a_mouse(self) -> None:
        settings = "model=leap filters=8 resolution=96x72 batch=4"
        self.from_images_to_predictions(DATASETS / "openfield", settings, None, 10)

    def test_the_rate_finder_draws_the_cpus_curve_in_half_precision(self) -> None:
        words = "lr-find", f"data={self.masks}", *TINY.split()
        on_gpu = Simulated(PROGRAM, "orin-nano-4gb").call(*words, "precision=fp16").fields["curve"]
        on_cpu = Simulated(CPU_PROGRAM, "").call(*words, "device=cpu").fields["curve"]
        for step in 0, 20, 40:
            self.assertAlmostEqual(on_gpu[step][1], on_cpu[step][1], delta=0.03 * on_cpu[step][1])

    def test_two_ranks_learn_what_one_does_and_recover_each_alone(self) -> None:
        settings = "filters=8 depth=2 resolution=256 batch=8 norm_group=2 steps=4 optimizer=sgd precision=fp16"
        Simulated(PROGRAM, "orin-nano-8gb").train(self.masks, settings, self.folder / "alone")
        with socket.create_server(("127.0.0.1", 0)) as vacancy:
            port = str(vacancy.getsockname()[1])
        ranks = []
        # Two machines, on the second of which cuDNN takes more than is planned.
        for rank, (quirks, own) in enumerate([("", []), ("workspace=85", ["gpu_memory=600MiB"])]):
            place = {"RANK": str(rank), "WORLD_SIZE": "2", "LOCAL_WORLD_SIZE": "1", "MASTER_PORT": port}
            ranks.append(
                subprocess.Popen(
                    [PROGRAM, "train", f"data={self.masks}", *settings.split(), *own, "--out", self.run_folder, "--json"],
                    env=os.environ | place | {"SIMULATED_GPU": "orin-nano-8gb", "SIMULATED_GPU_QUIRKS": quirks},
                    stdout=subprocess.PIPE,
                    stderr=subprocess.PIPE,
                )
            )
        reply = reply_of(ranks[0])
        ranks[1].communicate()
        if "has no c10d" in reply.messages:
            self.skipTest("this LibTorch has no c10d")
        self.assertEqual((reply.fields.get("status"), reply.fields.get("recoveries")), ("finished", 0), reply.messages)
        self.assertRegex(reply.messages, "Rank 1 .*Memory ran out")
        alone, shared = (read_lines(run / "metrics.jsonl") for run in (self.folder / "alone", self.run_folder))
        for expected, actual in zip(alone, shared, strict=True):
            if "loss" in expected:
                self.assertAlmostEqual(actual["loss"], expected["loss"], delta=0.003 * expected["loss"])

    def test_a_sweep(self) -> None:
        words = "sweep", f"data={self.masks}", *TINY.split(), "steps=9", "--vary", "filters=4/2048"
        reply = Simulated(PROGRAM, "gpu-2gb").call(*words, "--out", self.run_folder)
        statuses = {trial["set"]["filters"]: trial["status"] for trial in reply.fields["trials"]}
        self.assertEqual(statuses, {"4": "finished", "2048": "out-of-memory"}, reply.messages)

    def test_plans_follow_the_measurement_both_ways(self) -> None:
        def runtime(quirks: str) -> float:
            plan = Simulated(PROGRAM, "orin-nano-8gb", quirks).plan(self.masks, TINY)
            self.assertFalse(plan["estimate"])
            return float(plan["breakdown"]["runtime"] / MIB)

        # The published figures are 900 and 400 MiB.
        light, heavy = runtime("libraries=300 context=100"), runtime("libraries=1500 context=700")
        self.assertAlmostEqual(heavy - light, 1800, delta=20)

    def test_a_light_cuda_is_not_refused_on_a_guess(self) -> None:
        card = Simulated(PROGRAM, "gpu-2gb", "libraries=300 context=100")
        reply = card.train(self.masks, f"{TINY} memory=1GiB gpu_memory=300MiB", self.run_folder).fields
        self.assertEqual((reply["status"], reply["recoveries"]), ("finished", 0), reply)
        self.assertLessEqual(reply["gpu_peak_bytes"], 300 * MIB)

    def test_a_plan_from_afar_is_the_same_from_either_build(self) -> None:
        from_afar = [
            Simulated(program, "gpu-4gb").plan(self.masks, f"{TINY} --for orin-nano-4gb")
            for program in (PROGRAM, CPU_PROGRAM)
        ]
        self.assertTrue(all(plan["estimate"] for plan in from_afar))
        self.assertAlmostEqual(from_afar[0]["peak_bytes"], from_afar[1]["peak_bytes"], delta=30 * MIB)

    def test_modules_are_loaded_lazily(self) -> None:
        context = Simulated(PROGRAM, "gpu-4gb").plan(self.masks, TINY)["gpu"]["breakdown"]["runtime"]
        self.assertLess(context, 400 * MIB)  # Loading all of them would take 667.

    def test_pages_that_an_earlier_run_left_in_the_pool_are_room(self) -> None:
        def left_for_tensors(quirks: str) -> float:
            plan = Simulated(PROGRAM, "orin-nano-8gb", quirks).plan(self.masks, f"{TINY} memory=64GiB")
            return float((plan["budget_bytes"] - plan["breakdown"]["runtime"]) / MIB)

        self.assertAlmostEqual(left_for_tensors("pool=900"), left_for_tensors(""), delta=40)

    def test_cudnns_workspace_is_capped_and_planned(self) -> None:
        orin = Simulated(PROGRAM, "orin-nano-4gb")
        reply = orin.train(self.masks, "filters=6 resolution=512 batch=4 steps=2", self.run_folder)
        self.assertEqual((reply.status, reply.fields["recoveries"]), (0, 0), reply.messages)
        self.assertNotIn("has changed", reply.messages)

    def test_cudnns_plans_do_not_pile_up(self) -> None:
        card = Simulated(PROGRAM, "gpu-4gb")
        card.train(self.masks, "filters=2 resolution=native depth=4 steps=1", self.run_folder)
        sizes = [(16 * across, 16 * down) for across in range(1, 11) for down in range(1, 11)]
        varied = shapes.masks(self.folder / "varied", sizes)
        # Without a limit, the 2,000 plans of these sizes would take 400 MiB.
        limit = card.plan(self.masks, TINY)["breakdown"]["runtime"] + 100 * MIB
        reply = card.call("predict", self.run_folder, varied / "images", f"memory={limit}", "--out", self.folder / "out")
        self.assertEqual(reply.fields.get("predictions"), 100, reply.messages)

    def test_a_failure_within_the_plan_does_not_contradict_itself(self) -> None:
        reply = Simulated(PROGRAM, "orin-nano-4gb", "workspace=300").train(
            self.masks, f"{TINY} gpu_memory=600MiB", self.run_folder
        )
        self.assertEqual(reply.status, 3)
        self.assertRegex(reply.fields["error"], "^GPU memory .* an allocation failed although the plan")

    def test_a_broken_cudnn_is_not_blamed_on_memory(self) -> None:
        reply = Simulated(PROGRAM, "gpu-4gb", "no_engine_from=32").train(self.masks, TINY, self.run_folder)
        self.assertEqual((reply.status, reply.fields["status"]), (1, "failed"))
        self.assertRegex(reply.fields["error"], "installation may be broken.*unable to find an engine")
        self.assertNotIn("ran out", reply.messages)

    def test_a_gpu_that_cannot_compute_leaves_the_run_to_the_cpu(self) -> None:
        card = Simulated(PROGRAM, "gpu-4gb", "no_engine_from=1")
        reply = card.train(self.masks, TINY, self.run_folder)
        self.assertEqual(reply.fields["status"], "finished")
        self.assertIn("Using the CPU although", reply.messages)
        self.assertEqual(card.train(self.masks, f"{TINY} device=cuda", self.run_folder).status, 1)


if __name__ == "__main__":
    unittest.main()
