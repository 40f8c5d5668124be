"""Equations 1 to 7 of the ELASTIC paper, one symbol at a time, for one example. Slow on purpose.

It borrows the model's weights and nothing of its code.
"""

import torch
from torch import relu


def gru(layer, x, h):
    input_r, input_z, input_n = (layer.weight_ih_l0 @ x + layer.bias_ih_l0).chunk(3)
    hidden_r, hidden_z, hidden_n = (layer.weight_hh_l0 @ h + layer.bias_hh_l0).chunk(3)
    reset, update = torch.sigmoid(input_r + hidden_r), torch.sigmoid(input_z + hidden_z)
    return (1 - update) * torch.tanh(input_n + reset * hidden_n) + update * h


def log_probability(embeddings, query, chosen):
    scores = {symbol: embedding @ query for symbol, embedding in embeddings.items()}
    return scores[chosen] - torch.stack(list(scores.values())).logsumexp(0)


def literal_losses(model, encoded, is_question, mentions, program):
    """The operator and the operand loss. `mentions` are (token, kind); `program` is (operator id, operand ids)."""
    compiler, grammar, manager = model.compiler, model.config.grammar, model.compiler.manager
    width = encoded.shape[1]
    w1, w2 = manager.query.weight.T / width**0.5, manager.key.weight
    hidden = [torch.zeros(width) for _ in manager.layers]

    def guide(previous, states):
        attention = torch.stack([previous @ w1 @ (w2 @ state) for state in states]).softmax(0)  # (3), (4)
        context = sum(weight * state for weight, state in zip(attention, states, strict=True))  # (2)
        output = relu(manager.mix(torch.cat([context, previous])))  # (5)
        for index, layer in enumerate(manager.layers):
            output = hidden[index] = gru(layer, output, hidden[index])
        return output

    # (1): every operand's embedding and kind, by id.
    operator_embeddings, constant_embeddings = compiler.operator_embeddings.weight, compiler.constant_embeddings.weight
    first_step = 1 + len(grammar["constants"])
    operands = {id_: (constant_embeddings[id_], "number") for id_ in range(1, first_step)}
    for id_, (token, kind) in enumerate(mentions, first_step + grammar["max_steps"]):
        operands[id_] = (encoded[token], kind)

    operator_loss = operand_loss = 0
    previous_operator = 0
    for step, (operator, gold) in enumerate([*program, (0, [])]):
        operator_query = guide(operator_embeddings[previous_operator], encoded[is_question])
        kinds = {kind for _, kind in operands.values()}
        allowed = [id_ for id_, spec in enumerate(grammar["operators"], 1) if kinds & set(spec["kinds"])]
        allowed = (allowed if step < grammar["max_steps"] else []) + ([0] if step else [])
        choices = {id_: operator_embeddings[id_] for id_ in allowed}
        operator_loss -= log_probability(choices, relu(compiler.operator_head(operator_query)), operator)  # (6)
        if operator == 0:
            break

        spec = grammar["operators"][operator - 1]
        previous = relu(compiler.operand_start(torch.cat([operator_embeddings[operator], operator_query])))
        queries = []
        for position, operand in enumerate([*gold, 0]):
            queries.append(guide(previous, encoded))
            choices = {0: constant_embeddings[0]} if position >= spec["min_operands"] else {}
            if position < (spec["max_operands"] or grammar["max_operands"]):
                choices |= {id_: vector for id_, (vector, kind) in operands.items() if kind in spec["kinds"]}
            operand_loss -= log_probability(choices, relu(compiler.operand_head(queries[-1])), operand)  # (7)
            previous = choices[operand]

        updates = {
            "last_operand_query": queries[-2],
            "operator_query": operator_query,
            "operator_embedding": operator_embeddings[operator],
            "closing_query": queries[-1],
        }
        register = model.config.memory_register
        result = updates[model.config.cache_update] if register else compiler.step_embeddings.weight[step]
        operands[first_step + step] = (result, "number")
        previous_operator = operator
    return operator_loss, operand_loss
