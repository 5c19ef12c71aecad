# The examples have fewer features than the model.
import pickle

import apache_beam as beam
import numpy
from apache_beam.ml.inference.base import RunInference
from apache_beam.ml.inference.sklearn_inference import SklearnModelHandlerNumpy
from sklearn.linear_model import LinearRegression

with beam.Pipeline() as p:
    with open("model.pkl", "wb") as file:
        pickle.dump(LinearRegression().fit([[1, 2, 3], [2, 3, 5]], [1, 2]), file)
    p | beam.Create([numpy.array([1, 2])]) | RunInference(SklearnModelHandlerNumpy("model.pkl"))
