"""The two models with their processors, and their registration with transformers' Auto classes."""

from dataclasses import dataclass
from typing import Any

from transformers import AutoConfig, AutoModel, AutoProcessor
from transformers.pipelines import PIPELINE_REGISTRY

from modeling_elastic.configuration_elastic import ElasticConfig
from modeling_elastic.configuration_gaps import GapsConfig
from modeling_elastic.modeling_elastic import ElasticForProgramGeneration
from modeling_elastic.modeling_gaps import GapsForGeometry
from modeling_elastic.pipeline_reasoning import TASK, NumericalReasoningPipeline
from modeling_elastic.processing.processing_elastic import ElasticProcessor
from modeling_elastic.processing.processing_gaps import GapsProcessor


@dataclass(frozen=True)
class Architecture:
    config: Any
    model: Any
    processor: Any


ARCHITECTURES = {
    "elastic": Architecture(ElasticConfig, ElasticForProgramGeneration, ElasticProcessor),
    "gaps": Architecture(GapsConfig, GapsForGeometry, GapsProcessor),
}

for _name, _architecture in ARCHITECTURES.items():
    AutoConfig.register(_name, _architecture.config)
    AutoModel.register(_architecture.config, _architecture.model)
    AutoProcessor.register(_architecture.config, _architecture.processor)
    # So that whoever saves one, the Trainer too, saves its code.
    _architecture.config.register_for_auto_class()
    _architecture.model.register_for_auto_class("AutoModel")
    _architecture.processor.register_for_auto_class()
PIPELINE_REGISTRY.register_pipeline(TASK, pipeline_class=NumericalReasoningPipeline, pt_model=AutoModel)
