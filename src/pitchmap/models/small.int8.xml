<?xml version="1.0"?>
<net name="onnx_Frontend_IR" version="11">
	<layers>
		<layer id="0" name="image" type="Parameter" version="opset1">
			<data shape="16,192,224,3" element_type="u8" />
			<output>
				<port id="0" precision="U8" names="image">
					<dim>16</dim>
					<dim>192</dim>
					<dim>224</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="/Cast" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="U8">
					<dim>16</dim>
					<dim>192</dim>
					<dim>224</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/Cast_output_0">
					<dim>16</dim>
					<dim>192</dim>
					<dim>224</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="2" name="Constant_194535" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="0" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="3" name="/Transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>224</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Transpose_output_0">
					<dim>16</dim>
					<dim>3</dim>
					<dim>192</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="4" name="/Constant" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="32" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_output_0" />
			</output>
		</layer>
		<layer id="5" name="/Sub" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>3</dim>
					<dim>192</dim>
					<dim>224</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/Sub_output_0">
					<dim>16</dim>
					<dim>3</dim>
					<dim>192</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="6" name="/Constant_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="36" size="4" />
			<output>
				<port id="0" precision="FP32" names="/Constant_1_output_0" />
			</output>
		</layer>
		<layer id="7" name="/Mul" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>3</dim>
					<dim>192</dim>
					<dim>224</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="/Mul_output_0">
					<dim>16</dim>
					<dim>3</dim>
					<dim>192</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="8" name="/Mul/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="40" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="9" name="/Mul/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="44" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="10" name="/Mul/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="40" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="11" name="/Mul/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="44" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="12" name="/Mul/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>3</dim>
					<dim>192</dim>
					<dim>224</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>3</dim>
					<dim>192</dim>
					<dim>224</dim>
				</port>
			</output>
		</layer>
		<layer id="13" name="Constant_212675" type="Const" version="opset1">
			<data element_type="i8" shape="32, 3, 3, 3" offset="48" size="864" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="14" name="Convert_212676" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="15" name="Constant_212677" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="912" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="16" name="/backbone/stem/stem.0/Conv/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="17" name="/backbone/stem/stem.0/Conv" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>3</dim>
					<dim>192</dim>
					<dim>224</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stem/stem.0/Conv_output_0">
					<dim>16</dim>
					<dim>32</dim>
					<dim>96</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="18" name="/backbone/stem/stem.0/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1040" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="19" name="/backbone/stem/stem.0/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1044" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="20" name="/backbone/stem/stem.0/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1040" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="21" name="/backbone/stem/stem.0/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1044" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="22" name="/backbone/stem/stem.0/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>96</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>96</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="23" name="backbone.stem.1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="1048" size="128" />
			<output>
				<port id="0" precision="FP32" names="backbone.stem.1.weight">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="backbone.stem.1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="1176" size="128" />
			<output>
				<port id="0" precision="FP32" names="backbone.stem.1.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="25" name="backbone.stem.1.running_mean" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="1304" size="128" />
			<output>
				<port id="0" precision="FP32" names="backbone.stem.1.running_mean">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="26" name="backbone.stem.1.running_var" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="1432" size="128" />
			<output>
				<port id="0" precision="FP32" names="backbone.stem.1.running_var">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="27" name="/backbone/stem/stem.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="9.9999997473787516e-06" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>96</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/backbone/stem/stem.1/BatchNormalization_output_0">
					<dim>16</dim>
					<dim>32</dim>
					<dim>96</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="28" name="/backbone/stem/stem.1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>96</dim>
					<dim>112</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stem/stem.1/act/Relu_output_0">
					<dim>16</dim>
					<dim>32</dim>
					<dim>96</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="29" name="/backbone/stem/stem.1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="30" name="/backbone/stem/stem.1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1564" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="31" name="/backbone/stem/stem.1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="32" name="/backbone/stem/stem.1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1564" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="33" name="/backbone/stem/stem.1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>96</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>96</dim>
					<dim>112</dim>
				</port>
			</output>
		</layer>
		<layer id="34" name="Constant_212680" type="Const" version="opset1">
			<data element_type="i8" shape="32, 32, 3, 3" offset="1568" size="9216" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="35" name="Convert_212681" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="36" name="Constant_212682" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="10784" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="37" name="/backbone/stages.0/stages.0.0/conv/Conv/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="38" name="/backbone/stages.0/stages.0.0/conv/Conv" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>96</dim>
					<dim>112</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.0/stages.0.0/conv/Conv_output_0">
					<dim>16</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="39" name="/backbone/stages.0/stages.0.0/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="10912" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="40" name="/backbone/stages.0/stages.0.0/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="10916" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="41" name="/backbone/stages.0/stages.0.0/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="10912" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="42" name="/backbone/stages.0/stages.0.0/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="10916" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="43" name="/backbone/stages.0/stages.0.0/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="44" name="backbone.stages.0.0.bn1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="10920" size="128" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.0.0.bn1.weight">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="45" name="backbone.stages.0.0.bn1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="11048" size="128" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.0.0.bn1.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="46" name="backbone.stages.0.0.bn1.running_mean" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="11176" size="128" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.0.0.bn1.running_mean">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="47" name="backbone.stages.0.0.bn1.running_var" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="11304" size="128" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.0.0.bn1.running_var">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="48" name="/backbone/stages.0/stages.0.0/bn1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="9.9999997473787516e-06" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/backbone/stages.0/stages.0.0/bn1/BatchNormalization_output_0">
					<dim>16</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="49" name="/backbone/stages.0/stages.0.0/bn1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>56</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.0/stages.0.0/bn1/act/Relu_output_0">
					<dim>16</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="50" name="/backbone/stages.0/stages.0.0/bn1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="51" name="/backbone/stages.0/stages.0.0/bn1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11432" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="52" name="/backbone/stages.0/stages.0.0/bn1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="53" name="/backbone/stages.0/stages.0.0/bn1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="11432" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="54" name="/backbone/stages.0/stages.0.0/bn1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="55" name="Constant_212685" type="Const" version="opset1">
			<data element_type="i8" shape="32, 32, 1, 1" offset="11436" size="1024" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="56" name="Convert_212686" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="57" name="Constant_212687" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="12460" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="58" name="/backbone/stages.0/stages.0.1/conv/Conv/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="59" name="/backbone/stages.0/stages.0.1/conv/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.0/stages.0.1/conv/Conv_output_0">
					<dim>16</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="60" name="/backbone/stages.0/stages.0.1/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="12588" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="61" name="/backbone/stages.0/stages.0.1/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="12592" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="62" name="/backbone/stages.0/stages.0.1/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="12588" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="63" name="/backbone/stages.0/stages.0.1/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="12592" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="64" name="/backbone/stages.0/stages.0.1/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="65" name="backbone.stages.0.1.bn1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="12596" size="128" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.0.1.bn1.weight">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="66" name="backbone.stages.0.1.bn1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="12724" size="128" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.0.1.bn1.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="67" name="backbone.stages.0.1.bn1.running_mean" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="12852" size="128" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.0.1.bn1.running_mean">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="68" name="backbone.stages.0.1.bn1.running_var" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="12980" size="128" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.0.1.bn1.running_var">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="69" name="/backbone/stages.0/stages.0.1/bn1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="9.9999997473787516e-06" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/backbone/stages.0/stages.0.1/bn1/BatchNormalization_output_0">
					<dim>16</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="70" name="/backbone/stages.0/stages.0.1/bn1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>56</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.0/stages.0.1/bn1/act/Relu_output_0">
					<dim>16</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="71" name="/backbone/stages.0/stages.0.1/bn1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="72" name="/backbone/stages.0/stages.0.1/bn1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="13108" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="73" name="/backbone/stages.0/stages.0.1/bn1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="74" name="/backbone/stages.0/stages.0.1/bn1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="13108" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="75" name="/backbone/stages.0/stages.0.1/bn1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="76" name="Constant_212690" type="Const" version="opset1">
			<data element_type="i8" shape="96, 32, 3, 3" offset="13112" size="27648" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="77" name="Convert_212691" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="78" name="Constant_212692" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="40760" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="79" name="/backbone/stages.1/stages.1.0/conv/Conv/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="80" name="/backbone/stages.1/stages.1.0/conv/Conv" type="Convolution" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.1/stages.1.0/conv/Conv_output_0">
					<dim>16</dim>
					<dim>96</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="81" name="/backbone/stages.1/stages.1.0/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="41144" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="82" name="/backbone/stages.1/stages.1.0/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="41148" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="83" name="/backbone/stages.1/stages.1.0/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="41144" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="84" name="/backbone/stages.1/stages.1.0/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="41148" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="85" name="/backbone/stages.1/stages.1.0/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="86" name="backbone.stages.1.0.bn1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="41152" size="384" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.1.0.bn1.weight">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="87" name="backbone.stages.1.0.bn1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="41536" size="384" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.1.0.bn1.bias">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="88" name="backbone.stages.1.0.bn1.running_mean" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="41920" size="384" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.1.0.bn1.running_mean">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="89" name="backbone.stages.1.0.bn1.running_var" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="42304" size="384" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.1.0.bn1.running_var">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="90" name="/backbone/stages.1/stages.1.0/bn1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="9.9999997473787516e-06" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/backbone/stages.1/stages.1.0/bn1/BatchNormalization_output_0">
					<dim>16</dim>
					<dim>96</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="91" name="/backbone/stages.1/stages.1.0/bn1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.1/stages.1.0/bn1/act/Relu_output_0">
					<dim>16</dim>
					<dim>96</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="92" name="/backbone/stages.1/stages.1.0/bn1/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="93" name="/backbone/stages.1/stages.1.0/bn1/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="42688" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="94" name="/backbone/stages.1/stages.1.0/bn1/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="95" name="/backbone/stages.1/stages.1.0/bn1/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="42688" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="96" name="/backbone/stages.1/stages.1.0/bn1/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="97" name="Constant_212695" type="Const" version="opset1">
			<data element_type="i8" shape="64, 96, 1, 1" offset="42692" size="6144" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="98" name="Convert_212696" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="99" name="Constant_212697" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="48836" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="100" name="/backbone/stages.1/stages.1.1/conv/Conv/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="101" name="/backbone/stages.1/stages.1.1/conv/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.1/stages.1.1/conv/Conv_output_0">
					<dim>16</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="102" name="/backbone/stages.1/stages.1.1/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="49092" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="103" name="/backbone/stages.1/stages.1.1/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="49096" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="104" name="/backbone/stages.1/stages.1.1/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="49092" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="105" name="/backbone/stages.1/stages.1.1/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="49096" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="106" name="/backbone/stages.1/stages.1.1/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="107" name="backbone.stages.1.1.bn1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="49100" size="256" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.1.1.bn1.weight">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="108" name="backbone.stages.1.1.bn1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="49356" size="256" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.1.1.bn1.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="backbone.stages.1.1.bn1.running_mean" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="49612" size="256" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.1.1.bn1.running_mean">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="110" name="backbone.stages.1.1.bn1.running_var" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="49868" size="256" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.1.1.bn1.running_var">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="/backbone/stages.1/stages.1.1/bn1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="9.9999997473787516e-06" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/backbone/stages.1/stages.1.1/bn1/BatchNormalization_output_0">
					<dim>16</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="/backbone/stages.1/stages.1.1/bn1/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.1/stages.1.1/bn1/act/Relu_output_0">
					<dim>16</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="113" name="/backbone/stages.2/stages.2.0/dw_start/conv/Cast" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.2/stages.2.0/dw_start/conv/Cast_output_0">
					<dim>16</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="114" name="/backbone/stages.2/stages.2.0/dw_start/conv/Cast/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="115" name="/backbone/stages.2/stages.2.0/dw_start/conv/Cast/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="50124" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="116" name="/backbone/stages.2/stages.2.0/dw_start/conv/Cast/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="117" name="/backbone/stages.2/stages.2.0/dw_start/conv/Cast/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="50124" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="118" name="/backbone/stages.2/stages.2.0/dw_start/conv/Cast/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="119" name="backbone.stages.2.0.dw_start.conv.weight.half" type="Const" version="opset1">
			<data element_type="f16" shape="64, 1, 5, 5" offset="50128" size="3200" />
			<output>
				<port id="0" precision="FP16" names="backbone.stages.2.0.dw_start.conv.weight.half">
					<dim>64</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="120" name="backbone.stages.2.0.dw_start.conv.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>64</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="backbone.stages.2.0.dw_start.conv.weight">
					<dim>64</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="121" name="Constant_194585" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="53328" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="122" name="ShapeOf_194586" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="123" name="Constant_194583" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="53336" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="124" name="Constant_194584" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="53344" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="125" name="VariadicSplit_194587" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="126" name="Divide_194588" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="127" name="Concat_194589" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="128" name="Reshape_194590" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="129" name="/backbone/stages.2/stages.2.0/dw_start/conv/Conv/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1, 5" offset="53360" size="1280" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="130" name="/backbone/stages.2/stages.2.0/dw_start/conv/Conv/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1, 5" offset="54640" size="1280" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="131" name="/backbone/stages.2/stages.2.0/dw_start/conv/Conv/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1, 5" offset="53360" size="1280" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="132" name="/backbone/stages.2/stages.2.0/dw_start/conv/Conv/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1, 5" offset="54640" size="1280" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="133" name="/backbone/stages.2/stages.2.0/dw_start/conv/Conv/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="134" name="/backbone/stages.2/stages.2.0/dw_start/conv/Conv" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.2/stages.2.0/dw_start/conv/Conv_output_0">
					<dim>16</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="135" name="/backbone/stages.2/stages.2.0/dw_start/conv/Cast_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.2/stages.2.0/dw_start/conv/Cast_1_output_0">
					<dim>16</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="136" name="/backbone/stages.2/stages.2.0/dw_start/conv/Cast_1/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="55920" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="137" name="/backbone/stages.2/stages.2.0/dw_start/conv/Cast_1/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="55924" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="138" name="/backbone/stages.2/stages.2.0/dw_start/conv/Cast_1/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="55920" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="139" name="/backbone/stages.2/stages.2.0/dw_start/conv/Cast_1/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="55924" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="140" name="/backbone/stages.2/stages.2.0/dw_start/conv/Cast_1/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="141" name="backbone.stages.2.0.dw_start.bn.weight" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="55928" size="256" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.0.dw_start.bn.weight">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="142" name="backbone.stages.2.0.dw_start.bn.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="56184" size="256" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.0.dw_start.bn.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="143" name="backbone.stages.2.0.dw_start.bn.running_mean" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="56440" size="256" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.0.dw_start.bn.running_mean">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="144" name="backbone.stages.2.0.dw_start.bn.running_var" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="56696" size="256" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.0.dw_start.bn.running_var">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="145" name="/backbone/stages.2/stages.2.0/dw_start/bn/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="9.9999997473787516e-06" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/backbone/stages.2/stages.2.0/dw_start/bn/BatchNormalization_output_0">
					<dim>16</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="146" name="/backbone/stages.2/stages.2.0/dw_start/bn/BatchNormalization/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="56952" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="147" name="/backbone/stages.2/stages.2.0/dw_start/bn/BatchNormalization/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="56956" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="148" name="/backbone/stages.2/stages.2.0/dw_start/bn/BatchNormalization/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="56952" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="149" name="/backbone/stages.2/stages.2.0/dw_start/bn/BatchNormalization/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="56956" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="150" name="/backbone/stages.2/stages.2.0/dw_start/bn/BatchNormalization/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="151" name="Constant_212700" type="Const" version="opset1">
			<data element_type="i8" shape="192, 64, 1, 1" offset="56960" size="12288" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="152" name="Convert_212701" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="153" name="Constant_212702" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="69248" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="154" name="/backbone/stages.2/stages.2.0/pw_exp/conv/Conv/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="155" name="/backbone/stages.2/stages.2.0/pw_exp/conv/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.2/stages.2.0/pw_exp/conv/Conv_output_0">
					<dim>16</dim>
					<dim>192</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="156" name="/backbone/stages.2/stages.2.0/pw_exp/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="70016" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="157" name="/backbone/stages.2/stages.2.0/pw_exp/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="70020" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="158" name="/backbone/stages.2/stages.2.0/pw_exp/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="70016" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="159" name="/backbone/stages.2/stages.2.0/pw_exp/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="70020" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="160" name="/backbone/stages.2/stages.2.0/pw_exp/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="161" name="backbone.stages.2.0.pw_exp.bn.weight" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="70024" size="768" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.0.pw_exp.bn.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="162" name="backbone.stages.2.0.pw_exp.bn.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="70792" size="768" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.0.pw_exp.bn.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="163" name="backbone.stages.2.0.pw_exp.bn.running_mean" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="71560" size="768" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.0.pw_exp.bn.running_mean">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="164" name="backbone.stages.2.0.pw_exp.bn.running_var" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="72328" size="768" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.0.pw_exp.bn.running_var">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="165" name="/backbone/stages.2/stages.2.0/pw_exp/bn/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="9.9999997473787516e-06" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/backbone/stages.2/stages.2.0/pw_exp/bn/BatchNormalization_output_0">
					<dim>16</dim>
					<dim>192</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="166" name="/backbone/stages.2/stages.2.0/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.2/stages.2.0/pw_exp/bn/act/Relu_output_0">
					<dim>16</dim>
					<dim>192</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="167" name="/backbone/stages.2/stages.2.0/dw_mid/conv/Cast" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.2/stages.2.0/dw_mid/conv/Cast_output_0">
					<dim>16</dim>
					<dim>192</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="168" name="/backbone/stages.2/stages.2.0/dw_mid/conv/Cast/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="73096" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="169" name="/backbone/stages.2/stages.2.0/dw_mid/conv/Cast/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="73864" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="170" name="/backbone/stages.2/stages.2.0/dw_mid/conv/Cast/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="73096" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="171" name="/backbone/stages.2/stages.2.0/dw_mid/conv/Cast/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="73864" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="172" name="/backbone/stages.2/stages.2.0/dw_mid/conv/Cast/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="173" name="backbone.stages.2.0.dw_mid.conv.weight.half" type="Const" version="opset1">
			<data element_type="f16" shape="192, 1, 5, 5" offset="74632" size="9600" />
			<output>
				<port id="0" precision="FP16" names="backbone.stages.2.0.dw_mid.conv.weight.half">
					<dim>192</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="174" name="backbone.stages.2.0.dw_mid.conv.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>192</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="backbone.stages.2.0.dw_mid.conv.weight">
					<dim>192</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="175" name="Constant_194648" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84232" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="176" name="ShapeOf_194649" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="177" name="Constant_194646" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="53336" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="178" name="Constant_194647" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="53344" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="179" name="VariadicSplit_194650" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="180" name="Divide_194651" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="Concat_194652" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="182" name="Reshape_194653" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="183" name="/backbone/stages.2/stages.2.0/dw_mid/conv/Conv/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 5" offset="84240" size="3840" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="184" name="/backbone/stages.2/stages.2.0/dw_mid/conv/Conv/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 5" offset="88080" size="3840" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="/backbone/stages.2/stages.2.0/dw_mid/conv/Conv/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 5" offset="84240" size="3840" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="186" name="/backbone/stages.2/stages.2.0/dw_mid/conv/Conv/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 5" offset="88080" size="3840" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="187" name="/backbone/stages.2/stages.2.0/dw_mid/conv/Conv/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="188" name="/backbone/stages.2/stages.2.0/dw_mid/conv/Conv" type="GroupConvolution" version="opset1">
			<data strides="2, 2" pads_begin="2, 2" pads_end="2, 2" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>5</dim>
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.2/stages.2.0/dw_mid/conv/Conv_output_0">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="189" name="/backbone/stages.2/stages.2.0/dw_mid/conv/Cast_1" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.2/stages.2.0/dw_mid/conv/Cast_1_output_0">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="190" name="/backbone/stages.2/stages.2.0/dw_mid/conv/Cast_1/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="91920" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="191" name="/backbone/stages.2/stages.2.0/dw_mid/conv/Cast_1/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="91924" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="192" name="/backbone/stages.2/stages.2.0/dw_mid/conv/Cast_1/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="91920" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="193" name="/backbone/stages.2/stages.2.0/dw_mid/conv/Cast_1/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="91924" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="194" name="/backbone/stages.2/stages.2.0/dw_mid/conv/Cast_1/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="backbone.stages.2.0.dw_mid.bn.weight" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="91928" size="768" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.0.dw_mid.bn.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="196" name="backbone.stages.2.0.dw_mid.bn.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="92696" size="768" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.0.dw_mid.bn.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="backbone.stages.2.0.dw_mid.bn.running_mean" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="93464" size="768" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.0.dw_mid.bn.running_mean">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="198" name="backbone.stages.2.0.dw_mid.bn.running_var" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="94232" size="768" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.0.dw_mid.bn.running_var">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="199" name="/backbone/stages.2/stages.2.0/dw_mid/bn/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="9.9999997473787516e-06" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/backbone/stages.2/stages.2.0/dw_mid/bn/BatchNormalization_output_0">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="200" name="/backbone/stages.2/stages.2.0/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.2/stages.2.0/dw_mid/bn/act/Relu_output_0">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="201" name="/backbone/stages.2/stages.2.0/dw_mid/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="202" name="/backbone/stages.2/stages.2.0/dw_mid/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="95000" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="203" name="/backbone/stages.2/stages.2.0/dw_mid/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="204" name="/backbone/stages.2/stages.2.0/dw_mid/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="95000" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="205" name="/backbone/stages.2/stages.2.0/dw_mid/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="206" name="Constant_212705" type="Const" version="opset1">
			<data element_type="i8" shape="96, 192, 1, 1" offset="95004" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="Convert_212706" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="208" name="Constant_212707" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="113436" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="209" name="/backbone/stages.2/stages.2.0/pw_proj/conv/Conv/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="210" name="/backbone/stages.2/stages.2.0/pw_proj/conv/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.2/stages.2.0/pw_proj/conv/Conv_output_0">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="211" name="/backbone/stages.2/stages.2.0/pw_proj/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="113820" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="212" name="/backbone/stages.2/stages.2.0/pw_proj/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="113824" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="213" name="/backbone/stages.2/stages.2.0/pw_proj/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="113820" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="214" name="/backbone/stages.2/stages.2.0/pw_proj/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="113824" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="215" name="/backbone/stages.2/stages.2.0/pw_proj/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="216" name="backbone.stages.2.0.pw_proj.bn.weight" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="113828" size="384" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.0.pw_proj.bn.weight">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="backbone.stages.2.0.pw_proj.bn.bias" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="114212" size="384" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.0.pw_proj.bn.bias">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="218" name="backbone.stages.2.0.pw_proj.bn.running_mean" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="114596" size="384" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.0.pw_proj.bn.running_mean">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="219" name="backbone.stages.2.0.pw_proj.bn.running_var" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="114980" size="384" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.0.pw_proj.bn.running_var">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="220" name="/backbone/stages.2/stages.2.0/pw_proj/bn/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="9.9999997473787516e-06" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/backbone/stages.2/stages.2.0/pw_proj/bn/BatchNormalization_output_0">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="221" name="/backbone/stages.2/stages.2.0/pw_proj/bn/BatchNormalization/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="115364" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="222" name="/backbone/stages.2/stages.2.0/pw_proj/bn/BatchNormalization/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="115368" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="223" name="/backbone/stages.2/stages.2.0/pw_proj/bn/BatchNormalization/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="115364" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="224" name="/backbone/stages.2/stages.2.0/pw_proj/bn/BatchNormalization/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="115368" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="225" name="/backbone/stages.2/stages.2.0/pw_proj/bn/BatchNormalization/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="226" name="Constant_212710" type="Const" version="opset1">
			<data element_type="i8" shape="192, 96, 1, 1" offset="115372" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="227" name="Convert_212711" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="228" name="Constant_212712" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="133804" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="229" name="/backbone/stages.2/stages.2.1/pw_exp/conv/Conv/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="230" name="/backbone/stages.2/stages.2.1/pw_exp/conv/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.2/stages.2.1/pw_exp/conv/Conv_output_0">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="231" name="/backbone/stages.2/stages.2.1/pw_exp/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="134572" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="232" name="/backbone/stages.2/stages.2.1/pw_exp/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="134576" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="233" name="/backbone/stages.2/stages.2.1/pw_exp/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="134572" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="234" name="/backbone/stages.2/stages.2.1/pw_exp/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="134576" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="235" name="/backbone/stages.2/stages.2.1/pw_exp/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="236" name="backbone.stages.2.1.pw_exp.bn.weight" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="134580" size="768" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.1.pw_exp.bn.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="237" name="backbone.stages.2.1.pw_exp.bn.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="135348" size="768" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.1.pw_exp.bn.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="238" name="backbone.stages.2.1.pw_exp.bn.running_mean" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="136116" size="768" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.1.pw_exp.bn.running_mean">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="239" name="backbone.stages.2.1.pw_exp.bn.running_var" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="136884" size="768" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.1.pw_exp.bn.running_var">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="240" name="/backbone/stages.2/stages.2.1/pw_exp/bn/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="9.9999997473787516e-06" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/backbone/stages.2/stages.2.1/pw_exp/bn/BatchNormalization_output_0">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="241" name="/backbone/stages.2/stages.2.1/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.2/stages.2.1/pw_exp/bn/act/Relu_output_0">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="242" name="/backbone/stages.2/stages.2.1/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="137652" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="243" name="/backbone/stages.2/stages.2.1/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="138420" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="244" name="/backbone/stages.2/stages.2.1/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="137652" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="245" name="/backbone/stages.2/stages.2.1/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="138420" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="246" name="/backbone/stages.2/stages.2.1/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="247" name="backbone.stages.2.1.dw_mid.conv.weight.half" type="Const" version="opset1">
			<data element_type="f16" shape="192, 1, 3, 3" offset="139188" size="3456" />
			<output>
				<port id="0" precision="FP16" names="backbone.stages.2.1.dw_mid.conv.weight.half">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="248" name="backbone.stages.2.1.dw_mid.conv.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="backbone.stages.2.1.dw_mid.conv.weight">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="249" name="Constant_194718" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84232" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="250" name="ShapeOf_194719" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="251" name="Constant_194716" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="53336" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="252" name="Constant_194717" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="53344" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="253" name="VariadicSplit_194720" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="254" name="Divide_194721" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="255" name="Concat_194722" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="256" name="Reshape_194723" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="257" name="/backbone/stages.2/stages.2.1/dw_mid/conv/Conv/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="142644" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="258" name="/backbone/stages.2/stages.2.1/dw_mid/conv/Conv/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="144948" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="259" name="/backbone/stages.2/stages.2.1/dw_mid/conv/Conv/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="142644" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="260" name="/backbone/stages.2/stages.2.1/dw_mid/conv/Conv/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="144948" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="261" name="/backbone/stages.2/stages.2.1/dw_mid/conv/Conv/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="262" name="/backbone/stages.2/stages.2.1/dw_mid/conv/Conv" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.2/stages.2.1/dw_mid/conv/Conv_output_0">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="263" name="/backbone/stages.2/stages.2.1/dw_mid/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="147252" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="264" name="/backbone/stages.2/stages.2.1/dw_mid/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="147256" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="265" name="/backbone/stages.2/stages.2.1/dw_mid/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="147252" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="266" name="/backbone/stages.2/stages.2.1/dw_mid/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="147256" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="267" name="/backbone/stages.2/stages.2.1/dw_mid/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="268" name="backbone.stages.2.1.dw_mid.bn.weight" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="147260" size="768" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.1.dw_mid.bn.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="269" name="backbone.stages.2.1.dw_mid.bn.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="148028" size="768" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.1.dw_mid.bn.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="270" name="backbone.stages.2.1.dw_mid.bn.running_mean" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="148796" size="768" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.1.dw_mid.bn.running_mean">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="271" name="backbone.stages.2.1.dw_mid.bn.running_var" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="149564" size="768" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.1.dw_mid.bn.running_var">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="272" name="/backbone/stages.2/stages.2.1/dw_mid/bn/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="9.9999997473787516e-06" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/backbone/stages.2/stages.2.1/dw_mid/bn/BatchNormalization_output_0">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="273" name="/backbone/stages.2/stages.2.1/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.2/stages.2.1/dw_mid/bn/act/Relu_output_0">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="274" name="/backbone/stages.2/stages.2.1/dw_mid/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="275" name="/backbone/stages.2/stages.2.1/dw_mid/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="150332" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="276" name="/backbone/stages.2/stages.2.1/dw_mid/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="277" name="/backbone/stages.2/stages.2.1/dw_mid/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="150332" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="278" name="/backbone/stages.2/stages.2.1/dw_mid/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="279" name="Constant_212715" type="Const" version="opset1">
			<data element_type="i8" shape="96, 192, 1, 1" offset="150336" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="280" name="Convert_212716" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="281" name="Constant_212717" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="168768" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="282" name="/backbone/stages.2/stages.2.1/pw_proj/conv/Conv/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="283" name="/backbone/stages.2/stages.2.1/pw_proj/conv/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.2/stages.2.1/pw_proj/conv/Conv_output_0">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="284" name="/backbone/stages.2/stages.2.1/pw_proj/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="169152" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="285" name="/backbone/stages.2/stages.2.1/pw_proj/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="169156" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="286" name="/backbone/stages.2/stages.2.1/pw_proj/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="169152" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="287" name="/backbone/stages.2/stages.2.1/pw_proj/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="169156" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="288" name="/backbone/stages.2/stages.2.1/pw_proj/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="289" name="backbone.stages.2.1.pw_proj.bn.weight" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="169160" size="384" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.1.pw_proj.bn.weight">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="290" name="backbone.stages.2.1.pw_proj.bn.bias" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="169544" size="384" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.1.pw_proj.bn.bias">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="291" name="backbone.stages.2.1.pw_proj.bn.running_mean" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="169928" size="384" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.1.pw_proj.bn.running_mean">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="292" name="backbone.stages.2.1.pw_proj.bn.running_var" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="170312" size="384" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.1.pw_proj.bn.running_var">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="293" name="/backbone/stages.2/stages.2.1/pw_proj/bn/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="9.9999997473787516e-06" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/backbone/stages.2/stages.2.1/pw_proj/bn/BatchNormalization_output_0">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="294" name="/backbone/stages.2/stages.2.1/pw_proj/bn/BatchNormalization/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="170696" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="295" name="/backbone/stages.2/stages.2.1/pw_proj/bn/BatchNormalization/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="170700" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="296" name="/backbone/stages.2/stages.2.1/pw_proj/bn/BatchNormalization/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="170696" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="297" name="/backbone/stages.2/stages.2.1/pw_proj/bn/BatchNormalization/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="170700" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="298" name="/backbone/stages.2/stages.2.1/pw_proj/bn/BatchNormalization/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="299" name="/backbone/stages.2/stages.2.1/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.2/stages.2.1/Add_output_0">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="300" name="/backbone/stages.2/stages.2.1/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="170704" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="301" name="/backbone/stages.2/stages.2.1/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="170708" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="302" name="/backbone/stages.2/stages.2.1/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="170704" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="303" name="/backbone/stages.2/stages.2.1/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="170708" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="304" name="/backbone/stages.2/stages.2.1/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="305" name="Constant_212720" type="Const" version="opset1">
			<data element_type="i8" shape="192, 96, 1, 1" offset="170712" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="306" name="Convert_212721" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="307" name="Constant_212722" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="189144" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="308" name="/backbone/stages.2/stages.2.2/pw_exp/conv/Conv/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="309" name="/backbone/stages.2/stages.2.2/pw_exp/conv/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.2/stages.2.2/pw_exp/conv/Conv_output_0">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="310" name="/backbone/stages.2/stages.2.2/pw_exp/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="189912" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="311" name="/backbone/stages.2/stages.2.2/pw_exp/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="189916" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="312" name="/backbone/stages.2/stages.2.2/pw_exp/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="189912" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="313" name="/backbone/stages.2/stages.2.2/pw_exp/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="189916" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="314" name="/backbone/stages.2/stages.2.2/pw_exp/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="315" name="backbone.stages.2.2.pw_exp.bn.weight" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="189920" size="768" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.2.pw_exp.bn.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="316" name="backbone.stages.2.2.pw_exp.bn.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="190688" size="768" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.2.pw_exp.bn.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="317" name="backbone.stages.2.2.pw_exp.bn.running_mean" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="191456" size="768" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.2.pw_exp.bn.running_mean">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="318" name="backbone.stages.2.2.pw_exp.bn.running_var" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="192224" size="768" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.2.pw_exp.bn.running_var">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="319" name="/backbone/stages.2/stages.2.2/pw_exp/bn/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="9.9999997473787516e-06" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/backbone/stages.2/stages.2.2/pw_exp/bn/BatchNormalization_output_0">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="320" name="/backbone/stages.2/stages.2.2/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.2/stages.2.2/pw_exp/bn/act/Relu_output_0">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="321" name="/backbone/stages.2/stages.2.2/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="192992" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="322" name="/backbone/stages.2/stages.2.2/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="193760" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="323" name="/backbone/stages.2/stages.2.2/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="192992" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="324" name="/backbone/stages.2/stages.2.2/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="193760" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="325" name="/backbone/stages.2/stages.2.2/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="326" name="backbone.stages.2.2.dw_mid.conv.weight.half" type="Const" version="opset1">
			<data element_type="f16" shape="192, 1, 3, 3" offset="194528" size="3456" />
			<output>
				<port id="0" precision="FP16" names="backbone.stages.2.2.dw_mid.conv.weight.half">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="327" name="backbone.stages.2.2.dw_mid.conv.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="backbone.stages.2.2.dw_mid.conv.weight">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="328" name="Constant_194788" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84232" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="329" name="ShapeOf_194789" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="330" name="Constant_194786" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="53336" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="331" name="Constant_194787" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="53344" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="332" name="VariadicSplit_194790" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="333" name="Divide_194791" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="334" name="Concat_194792" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="335" name="Reshape_194793" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="336" name="/backbone/stages.2/stages.2.2/dw_mid/conv/Conv/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="197984" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="337" name="/backbone/stages.2/stages.2.2/dw_mid/conv/Conv/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="200288" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="338" name="/backbone/stages.2/stages.2.2/dw_mid/conv/Conv/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="197984" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="339" name="/backbone/stages.2/stages.2.2/dw_mid/conv/Conv/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="200288" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="340" name="/backbone/stages.2/stages.2.2/dw_mid/conv/Conv/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="341" name="/backbone/stages.2/stages.2.2/dw_mid/conv/Conv" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.2/stages.2.2/dw_mid/conv/Conv_output_0">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="342" name="/backbone/stages.2/stages.2.2/dw_mid/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="202592" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="343" name="/backbone/stages.2/stages.2.2/dw_mid/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="202596" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="344" name="/backbone/stages.2/stages.2.2/dw_mid/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="202592" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="345" name="/backbone/stages.2/stages.2.2/dw_mid/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="202596" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="346" name="/backbone/stages.2/stages.2.2/dw_mid/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="347" name="backbone.stages.2.2.dw_mid.bn.weight" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="202600" size="768" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.2.dw_mid.bn.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="348" name="backbone.stages.2.2.dw_mid.bn.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="203368" size="768" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.2.dw_mid.bn.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="349" name="backbone.stages.2.2.dw_mid.bn.running_mean" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="204136" size="768" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.2.dw_mid.bn.running_mean">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="350" name="backbone.stages.2.2.dw_mid.bn.running_var" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="204904" size="768" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.2.dw_mid.bn.running_var">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="351" name="/backbone/stages.2/stages.2.2/dw_mid/bn/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="9.9999997473787516e-06" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/backbone/stages.2/stages.2.2/dw_mid/bn/BatchNormalization_output_0">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="352" name="/backbone/stages.2/stages.2.2/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.2/stages.2.2/dw_mid/bn/act/Relu_output_0">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="353" name="/backbone/stages.2/stages.2.2/dw_mid/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="354" name="/backbone/stages.2/stages.2.2/dw_mid/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="205672" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="355" name="/backbone/stages.2/stages.2.2/dw_mid/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="356" name="/backbone/stages.2/stages.2.2/dw_mid/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="205672" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="357" name="/backbone/stages.2/stages.2.2/dw_mid/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="358" name="Constant_212725" type="Const" version="opset1">
			<data element_type="i8" shape="96, 192, 1, 1" offset="205676" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="359" name="Convert_212726" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="360" name="Constant_212727" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="224108" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="361" name="/backbone/stages.2/stages.2.2/pw_proj/conv/Conv/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="362" name="/backbone/stages.2/stages.2.2/pw_proj/conv/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.2/stages.2.2/pw_proj/conv/Conv_output_0">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="363" name="/backbone/stages.2/stages.2.2/pw_proj/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="224492" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="364" name="/backbone/stages.2/stages.2.2/pw_proj/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="224496" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="365" name="/backbone/stages.2/stages.2.2/pw_proj/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="224492" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="366" name="/backbone/stages.2/stages.2.2/pw_proj/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="224496" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="367" name="/backbone/stages.2/stages.2.2/pw_proj/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="368" name="backbone.stages.2.2.pw_proj.bn.weight" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="224500" size="384" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.2.pw_proj.bn.weight">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="369" name="backbone.stages.2.2.pw_proj.bn.bias" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="224884" size="384" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.2.pw_proj.bn.bias">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="370" name="backbone.stages.2.2.pw_proj.bn.running_mean" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="225268" size="384" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.2.pw_proj.bn.running_mean">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="371" name="backbone.stages.2.2.pw_proj.bn.running_var" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="225652" size="384" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.2.pw_proj.bn.running_var">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="372" name="/backbone/stages.2/stages.2.2/pw_proj/bn/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="9.9999997473787516e-06" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/backbone/stages.2/stages.2.2/pw_proj/bn/BatchNormalization_output_0">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="373" name="/backbone/stages.2/stages.2.2/pw_proj/bn/BatchNormalization/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="226036" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="374" name="/backbone/stages.2/stages.2.2/pw_proj/bn/BatchNormalization/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="226040" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="375" name="/backbone/stages.2/stages.2.2/pw_proj/bn/BatchNormalization/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="226036" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="376" name="/backbone/stages.2/stages.2.2/pw_proj/bn/BatchNormalization/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="226040" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="377" name="/backbone/stages.2/stages.2.2/pw_proj/bn/BatchNormalization/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="378" name="/backbone/stages.2/stages.2.2/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.2/stages.2.2/Add_output_0">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="379" name="/backbone/stages.2/stages.2.2/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="226044" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="380" name="/backbone/stages.2/stages.2.2/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="226048" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="381" name="/backbone/stages.2/stages.2.2/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="226044" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="382" name="/backbone/stages.2/stages.2.2/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="226048" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="383" name="/backbone/stages.2/stages.2.2/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="384" name="Constant_212730" type="Const" version="opset1">
			<data element_type="i8" shape="192, 96, 1, 1" offset="226052" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="385" name="Convert_212731" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="386" name="Constant_212732" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="244484" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="387" name="/backbone/stages.2/stages.2.3/pw_exp/conv/Conv/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="388" name="/backbone/stages.2/stages.2.3/pw_exp/conv/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.2/stages.2.3/pw_exp/conv/Conv_output_0">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="389" name="/backbone/stages.2/stages.2.3/pw_exp/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="245252" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="390" name="/backbone/stages.2/stages.2.3/pw_exp/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="245256" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="391" name="/backbone/stages.2/stages.2.3/pw_exp/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="245252" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="392" name="/backbone/stages.2/stages.2.3/pw_exp/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="245256" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="393" name="/backbone/stages.2/stages.2.3/pw_exp/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="394" name="backbone.stages.2.3.pw_exp.bn.weight" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="245260" size="768" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.3.pw_exp.bn.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="395" name="backbone.stages.2.3.pw_exp.bn.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="246028" size="768" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.3.pw_exp.bn.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="396" name="backbone.stages.2.3.pw_exp.bn.running_mean" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="246796" size="768" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.3.pw_exp.bn.running_mean">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="397" name="backbone.stages.2.3.pw_exp.bn.running_var" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="247564" size="768" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.3.pw_exp.bn.running_var">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="398" name="/backbone/stages.2/stages.2.3/pw_exp/bn/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="9.9999997473787516e-06" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/backbone/stages.2/stages.2.3/pw_exp/bn/BatchNormalization_output_0">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="399" name="/backbone/stages.2/stages.2.3/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.2/stages.2.3/pw_exp/bn/act/Relu_output_0">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="400" name="/backbone/stages.2/stages.2.3/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="248332" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="401" name="/backbone/stages.2/stages.2.3/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="249100" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="402" name="/backbone/stages.2/stages.2.3/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="248332" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="403" name="/backbone/stages.2/stages.2.3/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="249100" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="404" name="/backbone/stages.2/stages.2.3/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="405" name="backbone.stages.2.3.dw_mid.conv.weight.half" type="Const" version="opset1">
			<data element_type="f16" shape="192, 1, 3, 3" offset="249868" size="3456" />
			<output>
				<port id="0" precision="FP16" names="backbone.stages.2.3.dw_mid.conv.weight.half">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="406" name="backbone.stages.2.3.dw_mid.conv.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="backbone.stages.2.3.dw_mid.conv.weight">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="407" name="Constant_194858" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84232" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="408" name="ShapeOf_194859" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="409" name="Constant_194856" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="53336" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="410" name="Constant_194857" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="53344" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="411" name="VariadicSplit_194860" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="412" name="Divide_194861" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="413" name="Concat_194862" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="414" name="Reshape_194863" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="415" name="/backbone/stages.2/stages.2.3/dw_mid/conv/Conv/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="253324" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="416" name="/backbone/stages.2/stages.2.3/dw_mid/conv/Conv/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="255628" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="417" name="/backbone/stages.2/stages.2.3/dw_mid/conv/Conv/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="253324" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="418" name="/backbone/stages.2/stages.2.3/dw_mid/conv/Conv/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="255628" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="419" name="/backbone/stages.2/stages.2.3/dw_mid/conv/Conv/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="420" name="/backbone/stages.2/stages.2.3/dw_mid/conv/Conv" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.2/stages.2.3/dw_mid/conv/Conv_output_0">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="421" name="/backbone/stages.2/stages.2.3/dw_mid/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="257932" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="422" name="/backbone/stages.2/stages.2.3/dw_mid/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="257936" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="423" name="/backbone/stages.2/stages.2.3/dw_mid/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="257932" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="424" name="/backbone/stages.2/stages.2.3/dw_mid/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="257936" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="425" name="/backbone/stages.2/stages.2.3/dw_mid/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="426" name="backbone.stages.2.3.dw_mid.bn.weight" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="257940" size="768" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.3.dw_mid.bn.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="427" name="backbone.stages.2.3.dw_mid.bn.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="258708" size="768" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.3.dw_mid.bn.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="428" name="backbone.stages.2.3.dw_mid.bn.running_mean" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="259476" size="768" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.3.dw_mid.bn.running_mean">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="429" name="backbone.stages.2.3.dw_mid.bn.running_var" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="260244" size="768" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.3.dw_mid.bn.running_var">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="430" name="/backbone/stages.2/stages.2.3/dw_mid/bn/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="9.9999997473787516e-06" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/backbone/stages.2/stages.2.3/dw_mid/bn/BatchNormalization_output_0">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="431" name="/backbone/stages.2/stages.2.3/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.2/stages.2.3/dw_mid/bn/act/Relu_output_0">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="432" name="/backbone/stages.2/stages.2.3/dw_mid/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="433" name="/backbone/stages.2/stages.2.3/dw_mid/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="261012" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="434" name="/backbone/stages.2/stages.2.3/dw_mid/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="435" name="/backbone/stages.2/stages.2.3/dw_mid/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="261012" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="436" name="/backbone/stages.2/stages.2.3/dw_mid/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="437" name="Constant_212735" type="Const" version="opset1">
			<data element_type="i8" shape="96, 192, 1, 1" offset="261016" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="438" name="Convert_212736" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="439" name="Constant_212737" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="279448" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="440" name="/backbone/stages.2/stages.2.3/pw_proj/conv/Conv/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="441" name="/backbone/stages.2/stages.2.3/pw_proj/conv/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.2/stages.2.3/pw_proj/conv/Conv_output_0">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="442" name="/backbone/stages.2/stages.2.3/pw_proj/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="279832" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="443" name="/backbone/stages.2/stages.2.3/pw_proj/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="279836" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="444" name="/backbone/stages.2/stages.2.3/pw_proj/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="279832" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="445" name="/backbone/stages.2/stages.2.3/pw_proj/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="279836" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="446" name="/backbone/stages.2/stages.2.3/pw_proj/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="447" name="backbone.stages.2.3.pw_proj.bn.weight" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="279840" size="384" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.3.pw_proj.bn.weight">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="448" name="backbone.stages.2.3.pw_proj.bn.bias" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="280224" size="384" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.3.pw_proj.bn.bias">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="449" name="backbone.stages.2.3.pw_proj.bn.running_mean" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="280608" size="384" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.3.pw_proj.bn.running_mean">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="450" name="backbone.stages.2.3.pw_proj.bn.running_var" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="280992" size="384" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.3.pw_proj.bn.running_var">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="451" name="/backbone/stages.2/stages.2.3/pw_proj/bn/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="9.9999997473787516e-06" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/backbone/stages.2/stages.2.3/pw_proj/bn/BatchNormalization_output_0">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="452" name="/backbone/stages.2/stages.2.3/pw_proj/bn/BatchNormalization/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="281376" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="453" name="/backbone/stages.2/stages.2.3/pw_proj/bn/BatchNormalization/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="281380" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="454" name="/backbone/stages.2/stages.2.3/pw_proj/bn/BatchNormalization/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="281376" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="455" name="/backbone/stages.2/stages.2.3/pw_proj/bn/BatchNormalization/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="281380" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="456" name="/backbone/stages.2/stages.2.3/pw_proj/bn/BatchNormalization/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="457" name="/backbone/stages.2/stages.2.3/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.2/stages.2.3/Add_output_0">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="458" name="/backbone/stages.2/stages.2.3/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="281384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="459" name="/backbone/stages.2/stages.2.3/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="281388" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="460" name="/backbone/stages.2/stages.2.3/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="281384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="461" name="/backbone/stages.2/stages.2.3/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="281388" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="462" name="/backbone/stages.2/stages.2.3/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="463" name="Constant_212740" type="Const" version="opset1">
			<data element_type="i8" shape="192, 96, 1, 1" offset="281392" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="464" name="Convert_212741" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="465" name="Constant_212742" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1" offset="299824" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="466" name="/backbone/stages.2/stages.2.4/pw_exp/conv/Conv/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="467" name="/backbone/stages.2/stages.2.4/pw_exp/conv/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.2/stages.2.4/pw_exp/conv/Conv_output_0">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="468" name="/backbone/stages.2/stages.2.4/pw_exp/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="300592" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="469" name="/backbone/stages.2/stages.2.4/pw_exp/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="300596" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="470" name="/backbone/stages.2/stages.2.4/pw_exp/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="300592" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="471" name="/backbone/stages.2/stages.2.4/pw_exp/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="300596" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="472" name="/backbone/stages.2/stages.2.4/pw_exp/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="473" name="backbone.stages.2.4.pw_exp.bn.weight" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="300600" size="768" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.4.pw_exp.bn.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="474" name="backbone.stages.2.4.pw_exp.bn.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="301368" size="768" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.4.pw_exp.bn.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="475" name="backbone.stages.2.4.pw_exp.bn.running_mean" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="302136" size="768" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.4.pw_exp.bn.running_mean">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="476" name="backbone.stages.2.4.pw_exp.bn.running_var" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="302904" size="768" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.4.pw_exp.bn.running_var">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="477" name="/backbone/stages.2/stages.2.4/pw_exp/bn/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="9.9999997473787516e-06" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/backbone/stages.2/stages.2.4/pw_exp/bn/BatchNormalization_output_0">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="478" name="/backbone/stages.2/stages.2.4/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.2/stages.2.4/pw_exp/bn/act/Relu_output_0">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="479" name="/backbone/stages.2/stages.2.4/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="303672" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="480" name="/backbone/stages.2/stages.2.4/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="304440" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="481" name="/backbone/stages.2/stages.2.4/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="303672" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="482" name="/backbone/stages.2/stages.2.4/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="1, 192, 1, 1" offset="304440" size="768" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="483" name="/backbone/stages.2/stages.2.4/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>1</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="484" name="backbone.stages.2.4.dw_mid.conv.weight.half" type="Const" version="opset1">
			<data element_type="f16" shape="192, 1, 3, 3" offset="305208" size="3456" />
			<output>
				<port id="0" precision="FP16" names="backbone.stages.2.4.dw_mid.conv.weight.half">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="485" name="backbone.stages.2.4.dw_mid.conv.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="backbone.stages.2.4.dw_mid.conv.weight">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="486" name="Constant_194928" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="84232" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="487" name="ShapeOf_194929" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="488" name="Constant_194926" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="53336" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="489" name="Constant_194927" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="53344" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="490" name="VariadicSplit_194930" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="491" name="Divide_194931" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="492" name="Concat_194932" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="493" name="Reshape_194933" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="494" name="/backbone/stages.2/stages.2.4/dw_mid/conv/Conv/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="308664" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="495" name="/backbone/stages.2/stages.2.4/dw_mid/conv/Conv/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="310968" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="496" name="/backbone/stages.2/stages.2.4/dw_mid/conv/Conv/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="308664" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="497" name="/backbone/stages.2/stages.2.4/dw_mid/conv/Conv/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="192, 1, 1, 1, 3" offset="310968" size="2304" />
			<output>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="498" name="/backbone/stages.2/stages.2.4/dw_mid/conv/Conv/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="499" name="/backbone/stages.2/stages.2.4/dw_mid/conv/Conv" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.2/stages.2.4/dw_mid/conv/Conv_output_0">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="500" name="/backbone/stages.2/stages.2.4/dw_mid/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="313272" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="501" name="/backbone/stages.2/stages.2.4/dw_mid/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="313276" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="502" name="/backbone/stages.2/stages.2.4/dw_mid/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="313272" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="503" name="/backbone/stages.2/stages.2.4/dw_mid/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="313276" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="504" name="/backbone/stages.2/stages.2.4/dw_mid/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="505" name="backbone.stages.2.4.dw_mid.bn.weight" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="313280" size="768" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.4.dw_mid.bn.weight">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="506" name="backbone.stages.2.4.dw_mid.bn.bias" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="314048" size="768" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.4.dw_mid.bn.bias">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="507" name="backbone.stages.2.4.dw_mid.bn.running_mean" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="314816" size="768" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.4.dw_mid.bn.running_mean">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="508" name="backbone.stages.2.4.dw_mid.bn.running_var" type="Const" version="opset1">
			<data element_type="f32" shape="192" offset="315584" size="768" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.4.dw_mid.bn.running_var">
					<dim>192</dim>
				</port>
			</output>
		</layer>
		<layer id="509" name="/backbone/stages.2/stages.2.4/dw_mid/bn/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="9.9999997473787516e-06" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>192</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>192</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/backbone/stages.2/stages.2.4/dw_mid/bn/BatchNormalization_output_0">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="510" name="/backbone/stages.2/stages.2.4/dw_mid/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.2/stages.2.4/dw_mid/bn/act/Relu_output_0">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="511" name="/backbone/stages.2/stages.2.4/dw_mid/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="512" name="/backbone/stages.2/stages.2.4/dw_mid/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="316352" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="513" name="/backbone/stages.2/stages.2.4/dw_mid/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="514" name="/backbone/stages.2/stages.2.4/dw_mid/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="316352" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="515" name="/backbone/stages.2/stages.2.4/dw_mid/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="516" name="Constant_212745" type="Const" version="opset1">
			<data element_type="i8" shape="96, 192, 1, 1" offset="316356" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="517" name="Convert_212746" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="518" name="Constant_212747" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="334788" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="519" name="/backbone/stages.2/stages.2.4/pw_proj/conv/Conv/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="520" name="/backbone/stages.2/stages.2.4/pw_proj/conv/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>192</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>192</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.2/stages.2.4/pw_proj/conv/Conv_output_0">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="521" name="/backbone/stages.2/stages.2.4/pw_proj/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="335172" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="522" name="/backbone/stages.2/stages.2.4/pw_proj/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="335176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="523" name="/backbone/stages.2/stages.2.4/pw_proj/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="335172" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="524" name="/backbone/stages.2/stages.2.4/pw_proj/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="335176" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="525" name="/backbone/stages.2/stages.2.4/pw_proj/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="526" name="backbone.stages.2.4.pw_proj.bn.weight" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="335180" size="384" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.4.pw_proj.bn.weight">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="527" name="backbone.stages.2.4.pw_proj.bn.bias" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="335564" size="384" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.4.pw_proj.bn.bias">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="528" name="backbone.stages.2.4.pw_proj.bn.running_mean" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="335948" size="384" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.4.pw_proj.bn.running_mean">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="529" name="backbone.stages.2.4.pw_proj.bn.running_var" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="336332" size="384" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.4.pw_proj.bn.running_var">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="530" name="/backbone/stages.2/stages.2.4/pw_proj/bn/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="9.9999997473787516e-06" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/backbone/stages.2/stages.2.4/pw_proj/bn/BatchNormalization_output_0">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="531" name="/backbone/stages.2/stages.2.4/pw_proj/bn/BatchNormalization/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="336716" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="532" name="/backbone/stages.2/stages.2.4/pw_proj/bn/BatchNormalization/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="336720" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="533" name="/backbone/stages.2/stages.2.4/pw_proj/bn/BatchNormalization/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="336716" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="534" name="/backbone/stages.2/stages.2.4/pw_proj/bn/BatchNormalization/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="336720" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="535" name="/backbone/stages.2/stages.2.4/pw_proj/bn/BatchNormalization/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="536" name="/backbone/stages.2/stages.2.4/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.2/stages.2.4/Add_output_0">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="537" name="/backbone/stages.2/stages.2.4/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="336724" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="538" name="/backbone/stages.2/stages.2.4/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="336728" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="539" name="/backbone/stages.2/stages.2.4/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="336724" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="540" name="/backbone/stages.2/stages.2.4/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="336728" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="541" name="/backbone/stages.2/stages.2.4/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="542" name="backbone.stages.2.5.dw_start.conv.weight.half" type="Const" version="opset1">
			<data element_type="f16" shape="96, 1, 3, 3" offset="336732" size="1728" />
			<output>
				<port id="0" precision="FP16" names="backbone.stages.2.5.dw_start.conv.weight.half">
					<dim>96</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="543" name="backbone.stages.2.5.dw_start.conv.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>96</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="backbone.stages.2.5.dw_start.conv.weight">
					<dim>96</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="544" name="Constant_194990" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="338464" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="545" name="ShapeOf_194991" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="546" name="Constant_194988" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="53336" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="547" name="Constant_194989" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="53344" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="548" name="VariadicSplit_194992" type="VariadicSplit" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64" />
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="549" name="Divide_194993" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="true" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="550" name="Concat_194994" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="551" name="Reshape_194995" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="552" name="/backbone/stages.2/stages.2.5/dw_start/conv/Conv/fq_weights_1/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1, 3" offset="338472" size="1152" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="553" name="/backbone/stages.2/stages.2.5/dw_start/conv/Conv/fq_weights_1/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1, 3" offset="339624" size="1152" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="554" name="/backbone/stages.2/stages.2.5/dw_start/conv/Conv/fq_weights_1/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1, 3" offset="338472" size="1152" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="555" name="/backbone/stages.2/stages.2.5/dw_start/conv/Conv/fq_weights_1/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1, 3" offset="339624" size="1152" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="556" name="/backbone/stages.2/stages.2.5/dw_start/conv/Conv/fq_weights_1" type="FakeQuantize" version="opset1">
			<data levels="255" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="557" name="/backbone/stages.2/stages.2.5/dw_start/conv/Conv" type="GroupConvolution" version="opset1">
			<data strides="1, 1" pads_begin="1, 1" pads_end="1, 1" dilations="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.2/stages.2.5/dw_start/conv/Conv_output_0">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="558" name="/backbone/stages.2/stages.2.5/dw_start/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="340776" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="559" name="/backbone/stages.2/stages.2.5/dw_start/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="340780" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="560" name="/backbone/stages.2/stages.2.5/dw_start/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="340776" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="561" name="/backbone/stages.2/stages.2.5/dw_start/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="340780" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="562" name="/backbone/stages.2/stages.2.5/dw_start/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="563" name="backbone.stages.2.5.dw_start.bn.weight" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="340784" size="384" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.5.dw_start.bn.weight">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="564" name="backbone.stages.2.5.dw_start.bn.bias" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="341168" size="384" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.5.dw_start.bn.bias">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="565" name="backbone.stages.2.5.dw_start.bn.running_mean" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="341552" size="384" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.5.dw_start.bn.running_mean">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="566" name="backbone.stages.2.5.dw_start.bn.running_var" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="341936" size="384" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.5.dw_start.bn.running_var">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="567" name="/backbone/stages.2/stages.2.5/dw_start/bn/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="9.9999997473787516e-06" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/backbone/stages.2/stages.2.5/dw_start/bn/BatchNormalization_output_0">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="568" name="/backbone/stages.2/stages.2.5/dw_start/bn/BatchNormalization/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="342320" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="569" name="/backbone/stages.2/stages.2.5/dw_start/bn/BatchNormalization/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="342324" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="570" name="/backbone/stages.2/stages.2.5/dw_start/bn/BatchNormalization/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="342320" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="571" name="/backbone/stages.2/stages.2.5/dw_start/bn/BatchNormalization/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="342324" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="572" name="/backbone/stages.2/stages.2.5/dw_start/bn/BatchNormalization/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="573" name="Constant_212750" type="Const" version="opset1">
			<data element_type="i8" shape="384, 96, 1, 1" offset="342328" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="574" name="Convert_212751" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>384</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="575" name="Constant_212752" type="Const" version="opset1">
			<data element_type="f32" shape="384, 1, 1, 1" offset="379192" size="1536" />
			<output>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="576" name="/backbone/stages.2/stages.2.5/pw_exp/conv/Conv/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>384</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>384</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="577" name="/backbone/stages.2/stages.2.5/pw_exp/conv/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.2/stages.2.5/pw_exp/conv/Conv_output_0">
					<dim>16</dim>
					<dim>384</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="578" name="/backbone/stages.2/stages.2.5/pw_exp/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="380728" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="579" name="/backbone/stages.2/stages.2.5/pw_exp/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="380732" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="580" name="/backbone/stages.2/stages.2.5/pw_exp/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="380728" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="581" name="/backbone/stages.2/stages.2.5/pw_exp/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="380732" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="582" name="/backbone/stages.2/stages.2.5/pw_exp/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>384</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>384</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="583" name="backbone.stages.2.5.pw_exp.bn.weight" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="380736" size="1536" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.5.pw_exp.bn.weight">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="584" name="backbone.stages.2.5.pw_exp.bn.bias" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="382272" size="1536" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.5.pw_exp.bn.bias">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="585" name="backbone.stages.2.5.pw_exp.bn.running_mean" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="383808" size="1536" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.5.pw_exp.bn.running_mean">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="586" name="backbone.stages.2.5.pw_exp.bn.running_var" type="Const" version="opset1">
			<data element_type="f32" shape="384" offset="385344" size="1536" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.5.pw_exp.bn.running_var">
					<dim>384</dim>
				</port>
			</output>
		</layer>
		<layer id="587" name="/backbone/stages.2/stages.2.5/pw_exp/bn/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="9.9999997473787516e-06" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>384</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>384</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>384</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/backbone/stages.2/stages.2.5/pw_exp/bn/BatchNormalization_output_0">
					<dim>16</dim>
					<dim>384</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="588" name="/backbone/stages.2/stages.2.5/pw_exp/bn/act/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>384</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/backbone/stages.2/stages.2.5/pw_exp/bn/act/Relu_output_0">
					<dim>16</dim>
					<dim>384</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="589" name="/backbone/stages.2/stages.2.5/pw_exp/bn/act/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="590" name="/backbone/stages.2/stages.2.5/pw_exp/bn/act/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="386880" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="591" name="/backbone/stages.2/stages.2.5/pw_exp/bn/act/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="592" name="/backbone/stages.2/stages.2.5/pw_exp/bn/act/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="386880" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="593" name="/backbone/stages.2/stages.2.5/pw_exp/bn/act/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>384</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>384</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="594" name="Constant_212755" type="Const" version="opset1">
			<data element_type="i8" shape="96, 384, 1, 1" offset="386884" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="595" name="Convert_212756" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="596" name="Constant_212757" type="Const" version="opset1">
			<data element_type="f32" shape="96, 1, 1, 1" offset="423748" size="384" />
			<output>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="597" name="/backbone/stages.2/stages.2.5/pw_proj/conv/Conv/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="598" name="/backbone/stages.2/stages.2.5/pw_proj/conv/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>384</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>384</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.2/stages.2.5/pw_proj/conv/Conv_output_0">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="599" name="/backbone/stages.2/stages.2.5/pw_proj/conv/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="424132" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="600" name="/backbone/stages.2/stages.2.5/pw_proj/conv/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="424136" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="601" name="/backbone/stages.2/stages.2.5/pw_proj/conv/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="424132" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="602" name="/backbone/stages.2/stages.2.5/pw_proj/conv/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="424136" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="603" name="/backbone/stages.2/stages.2.5/pw_proj/conv/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="604" name="backbone.stages.2.5.pw_proj.bn.weight" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="424140" size="384" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.5.pw_proj.bn.weight">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="605" name="backbone.stages.2.5.pw_proj.bn.bias" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="424524" size="384" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.5.pw_proj.bn.bias">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="606" name="backbone.stages.2.5.pw_proj.bn.running_mean" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="424908" size="384" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.5.pw_proj.bn.running_mean">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="607" name="backbone.stages.2.5.pw_proj.bn.running_var" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="425292" size="384" />
			<output>
				<port id="0" precision="FP32" names="backbone.stages.2.5.pw_proj.bn.running_var">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="608" name="/backbone/stages.2/stages.2.5/pw_proj/bn/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="9.9999997473787516e-06" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/backbone/stages.2/stages.2.5/pw_proj/bn/BatchNormalization_output_0">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="609" name="/backbone/stages.2/stages.2.5/pw_proj/bn/BatchNormalization/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="425676" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="610" name="/backbone/stages.2/stages.2.5/pw_proj/bn/BatchNormalization/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="425680" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="611" name="/backbone/stages.2/stages.2.5/pw_proj/bn/BatchNormalization/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="425676" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="612" name="/backbone/stages.2/stages.2.5/pw_proj/bn/BatchNormalization/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="425680" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="613" name="/backbone/stages.2/stages.2.5/pw_proj/bn/BatchNormalization/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="614" name="/backbone/stages.2/stages.2.5/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/backbone/stages.2/stages.2.5/Add_output_0">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="615" name="/backbone/stages.2/stages.2.5/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="425684" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="616" name="/backbone/stages.2/stages.2.5/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="425688" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="617" name="/backbone/stages.2/stages.2.5/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="425684" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="618" name="/backbone/stages.2/stages.2.5/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="425688" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="619" name="/backbone/stages.2/stages.2.5/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="620" name="Constant_212760" type="Const" version="opset1">
			<data element_type="i8" shape="64, 96, 1, 1" offset="425692" size="6144" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="621" name="Convert_212761" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="622" name="Constant_212762" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="431836" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="623" name="/from_coarse/from_coarse.0/Conv/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="624" name="/from_coarse/from_coarse.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>96</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>96</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/from_coarse/from_coarse.0/Conv_output_0">
					<dim>16</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="625" name="/from_coarse/from_coarse.0/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="432092" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="626" name="/from_coarse/from_coarse.0/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="432096" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="627" name="/from_coarse/from_coarse.0/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="432092" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="628" name="/from_coarse/from_coarse.0/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="432096" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="629" name="/from_coarse/from_coarse.0/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="630" name="from_coarse.1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="432100" size="256" />
			<output>
				<port id="0" precision="FP32" names="from_coarse.1.weight">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="631" name="from_coarse.1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="432356" size="256" />
			<output>
				<port id="0" precision="FP32" names="from_coarse.1.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="632" name="from_coarse.1.running_mean" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="432612" size="256" />
			<output>
				<port id="0" precision="FP32" names="from_coarse.1.running_mean">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="633" name="from_coarse.1.running_var" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="432868" size="256" />
			<output>
				<port id="0" precision="FP32" names="from_coarse.1.running_var">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="634" name="/from_coarse/from_coarse.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="9.9999997473787516e-06" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/from_coarse/from_coarse.1/BatchNormalization_output_0">
					<dim>16</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="635" name="/from_coarse/from_coarse.2/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/from_coarse/from_coarse.2/Relu_output_0">
					<dim>16</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="636" name="/from_coarse/from_coarse.2/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="637" name="/from_coarse/from_coarse.2/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="433124" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="638" name="/from_coarse/from_coarse.2/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="639" name="/from_coarse/from_coarse.2/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="433124" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="640" name="/from_coarse/from_coarse.2/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
			</output>
		</layer>
		<layer id="641" name="/Constant_2" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="433128" size="8" />
			<output>
				<port id="0" precision="FP32" names="/Constant_2_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="642" name="/Constant_3" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="433136" size="8" />
			<output>
				<port id="0" precision="FP32" names="/Constant_3_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="643" name="/Concat" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Concat_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="644" name="/Resize" type="Interpolate" version="opset11">
			<data mode="nearest" shape_calculation_mode="scales" coordinate_transformation_mode="asymmetric" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>12</dim>
					<dim>14</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Resize_output_0">
					<dim>16</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="645" name="/Resize/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="646" name="/Resize/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="433124" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="647" name="/Resize/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="648" name="/Resize/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="433124" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="649" name="/Resize/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="650" name="/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Add_output_0">
					<dim>16</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="651" name="/Add/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="652" name="/Add/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="433144" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="653" name="/Add/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="654" name="/Add/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="433144" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="655" name="/Add/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="656" name="Constant_212765" type="Const" version="opset1">
			<data element_type="i8" shape="64, 64, 3, 3" offset="433148" size="36864" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="657" name="Convert_212766" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="658" name="Constant_212767" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1" offset="470012" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="659" name="/at_middle/at_middle.0/at_middle.0.0/Conv/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="660" name="/at_middle/at_middle.0/at_middle.0.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/at_middle/at_middle.0/at_middle.0.0/Conv_output_0">
					<dim>16</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="661" name="/at_middle/at_middle.0/at_middle.0.0/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="470268" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="662" name="/at_middle/at_middle.0/at_middle.0.0/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="470272" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="663" name="/at_middle/at_middle.0/at_middle.0.0/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="470268" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="664" name="/at_middle/at_middle.0/at_middle.0.0/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="470272" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="665" name="/at_middle/at_middle.0/at_middle.0.0/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="666" name="at_middle.0.1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="470276" size="256" />
			<output>
				<port id="0" precision="FP32" names="at_middle.0.1.weight">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="667" name="at_middle.0.1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="470532" size="256" />
			<output>
				<port id="0" precision="FP32" names="at_middle.0.1.bias">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="668" name="at_middle.0.1.running_mean" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="470788" size="256" />
			<output>
				<port id="0" precision="FP32" names="at_middle.0.1.running_mean">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="669" name="at_middle.0.1.running_var" type="Const" version="opset1">
			<data element_type="f32" shape="64" offset="471044" size="256" />
			<output>
				<port id="0" precision="FP32" names="at_middle.0.1.running_var">
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="670" name="/at_middle/at_middle.0/at_middle.0.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="9.9999997473787516e-06" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>64</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/at_middle/at_middle.0/at_middle.0.1/BatchNormalization_output_0">
					<dim>16</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="671" name="/at_middle/at_middle.0/at_middle.0.2/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/at_middle/at_middle.0/at_middle.0.2/Relu_output_0">
					<dim>16</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="672" name="/at_middle/at_middle.0/at_middle.0.2/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="673" name="/at_middle/at_middle.0/at_middle.0.2/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="471300" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="674" name="/at_middle/at_middle.0/at_middle.0.2/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="675" name="/at_middle/at_middle.0/at_middle.0.2/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="471300" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="676" name="/at_middle/at_middle.0/at_middle.0.2/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="677" name="Constant_212770" type="Const" version="opset1">
			<data element_type="i8" shape="32, 64, 3, 3" offset="471304" size="18432" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="678" name="Convert_212771" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="679" name="Constant_212772" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="489736" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="680" name="/at_middle/at_middle.1/at_middle.1.0/Conv/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="681" name="/at_middle/at_middle.1/at_middle.1.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>64</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/at_middle/at_middle.1/at_middle.1.0/Conv_output_0">
					<dim>16</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="682" name="/at_middle/at_middle.1/at_middle.1.0/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="489864" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="683" name="/at_middle/at_middle.1/at_middle.1.0/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="489868" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="684" name="/at_middle/at_middle.1/at_middle.1.0/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="489864" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="685" name="/at_middle/at_middle.1/at_middle.1.0/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="489868" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="686" name="/at_middle/at_middle.1/at_middle.1.0/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="687" name="at_middle.1.1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="489872" size="128" />
			<output>
				<port id="0" precision="FP32" names="at_middle.1.1.weight">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="688" name="at_middle.1.1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="490000" size="128" />
			<output>
				<port id="0" precision="FP32" names="at_middle.1.1.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="689" name="at_middle.1.1.running_mean" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="490128" size="128" />
			<output>
				<port id="0" precision="FP32" names="at_middle.1.1.running_mean">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="690" name="at_middle.1.1.running_var" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="490256" size="128" />
			<output>
				<port id="0" precision="FP32" names="at_middle.1.1.running_var">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="691" name="/at_middle/at_middle.1/at_middle.1.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="9.9999997473787516e-06" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/at_middle/at_middle.1/at_middle.1.1/BatchNormalization_output_0">
					<dim>16</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="692" name="/at_middle/at_middle.1/at_middle.1.2/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/at_middle/at_middle.1/at_middle.1.2/Relu_output_0">
					<dim>16</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="693" name="/at_middle/at_middle.1/at_middle.1.2/Relu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="694" name="/at_middle/at_middle.1/at_middle.1.2/Relu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="490384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="695" name="/at_middle/at_middle.1/at_middle.1.2/Relu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="696" name="/at_middle/at_middle.1/at_middle.1.2/Relu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="490384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="697" name="/at_middle/at_middle.1/at_middle.1.2/Relu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
			</output>
		</layer>
		<layer id="698" name="/Constant_4" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="433128" size="8" />
			<output>
				<port id="0" precision="FP32" names="/Constant_4_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="699" name="/Constant_5" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="433136" size="8" />
			<output>
				<port id="0" precision="FP32" names="/Constant_5_output_0">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="700" name="/Concat_1" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Concat_1_output_0">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="701" name="/Resize_1" type="Interpolate" version="opset11">
			<data mode="nearest" shape_calculation_mode="scales" coordinate_transformation_mode="asymmetric" nearest_mode="floor" antialias="false" pads_begin="0, 0, 0, 0" pads_end="0, 0, 0, 0" cube_coeff="-0.75" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>24</dim>
					<dim>28</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Resize_1_output_0">
					<dim>16</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="702" name="/Resize_1/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="703" name="/Resize_1/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="490384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="704" name="/Resize_1/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="705" name="/Resize_1/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="490384" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="706" name="/Resize_1/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="707" name="/Add_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>56</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/Add_1_output_0">
					<dim>16</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="708" name="/Add_1/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="709" name="/Add_1/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="490388" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="710" name="/Add_1/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="711" name="/Add_1/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="490388" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="712" name="/Add_1/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="713" name="Constant_212775" type="Const" version="opset1">
			<data element_type="i8" shape="32, 32, 3, 3" offset="490392" size="9216" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="714" name="Convert_212776" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="715" name="Constant_212777" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1" offset="499608" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="716" name="/at_fine/at_fine.0/Conv/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="717" name="/at_fine/at_fine.0/Conv" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="/at_fine/at_fine.0/Conv_output_0">
					<dim>16</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="718" name="/at_fine/at_fine.0/Conv/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="499736" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="719" name="/at_fine/at_fine.0/Conv/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="499740" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="720" name="/at_fine/at_fine.0/Conv/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="499736" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="721" name="/at_fine/at_fine.0/Conv/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="499740" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="722" name="/at_fine/at_fine.0/Conv/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="723" name="at_fine.1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="499744" size="128" />
			<output>
				<port id="0" precision="FP32" names="at_fine.1.weight">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="724" name="at_fine.1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="499872" size="128" />
			<output>
				<port id="0" precision="FP32" names="at_fine.1.bias">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="725" name="at_fine.1.running_mean" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="500000" size="128" />
			<output>
				<port id="0" precision="FP32" names="at_fine.1.running_mean">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="726" name="at_fine.1.running_var" type="Const" version="opset1">
			<data element_type="f32" shape="32" offset="500128" size="128" />
			<output>
				<port id="0" precision="FP32" names="at_fine.1.running_var">
					<dim>32</dim>
				</port>
			</output>
		</layer>
		<layer id="727" name="/at_fine/at_fine.1/BatchNormalization" type="BatchNormInference" version="opset5">
			<data epsilon="9.9999997473787516e-06" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="3" precision="FP32">
					<dim>32</dim>
				</port>
				<port id="4" precision="FP32">
					<dim>32</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="/at_fine/at_fine.1/BatchNormalization_output_0">
					<dim>16</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="728" name="/at_fine/at_fine.2/Relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>56</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="/at_fine/at_fine.2/Relu_output_0">
					<dim>16</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="729" name="head.weight.half" type="Const" version="opset1">
			<data element_type="f16" shape="9, 32, 1, 1" offset="500256" size="576" />
			<output>
				<port id="0" precision="FP16" names="head.weight.half">
					<dim>9</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="730" name="head.weight" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="FP16">
					<dim>9</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="head.weight">
					<dim>9</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="731" name="/head/Conv/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>48</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>9</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>9</dim>
					<dim>48</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="732" name="head.bias" type="Const" version="opset1">
			<data element_type="f32" shape="9" offset="500832" size="36" />
			<output>
				<port id="0" precision="FP32" names="head.bias">
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="733" name="Constant_195106" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="500872" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="734" name="ShapeOf_195112" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="500880" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="735" name="ShapeOf_195104" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>9</dim>
					<dim>48</dim>
					<dim>56</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="736" name="ShapeOf_195105" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="737" name="Constant_195107" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="500888" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="738" name="Subtract_195108" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="739" name="Broadcast_195109" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="740" name="Concat_195113" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="741" name="Reshape_195114" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>9</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="742" name="274" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>9</dim>
					<dim>48</dim>
					<dim>56</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>9</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="274">
					<dim>16</dim>
					<dim>9</dim>
					<dim>48</dim>
					<dim>56</dim>
				</port>
			</output>
		</layer>
		<layer id="743" name="274/sink_port_0" type="Result" version="opset1" output_names="274">
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>9</dim>
					<dim>48</dim>
					<dim>56</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="1" to-port="0" />
		<edge from-layer="1" from-port="1" to-layer="3" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="3" to-port="1" />
		<edge from-layer="3" from-port="2" to-layer="5" to-port="0" />
		<edge from-layer="4" from-port="0" to-layer="5" to-port="1" />
		<edge from-layer="5" from-port="2" to-layer="7" to-port="0" />
		<edge from-layer="6" from-port="0" to-layer="7" to-port="1" />
		<edge from-layer="7" from-port="2" to-layer="12" to-port="0" />
		<edge from-layer="8" from-port="0" to-layer="12" to-port="1" />
		<edge from-layer="9" from-port="0" to-layer="12" to-port="2" />
		<edge from-layer="10" from-port="0" to-layer="12" to-port="3" />
		<edge from-layer="11" from-port="0" to-layer="12" to-port="4" />
		<edge from-layer="12" from-port="5" to-layer="17" to-port="0" />
		<edge from-layer="13" from-port="0" to-layer="14" to-port="0" />
		<edge from-layer="14" from-port="1" to-layer="16" to-port="0" />
		<edge from-layer="15" from-port="0" to-layer="16" to-port="1" />
		<edge from-layer="16" from-port="2" to-layer="17" to-port="1" />
		<edge from-layer="17" from-port="2" to-layer="22" to-port="0" />
		<edge from-layer="18" from-port="0" to-layer="22" to-port="1" />
		<edge from-layer="19" from-port="0" to-layer="22" to-port="2" />
		<edge from-layer="20" from-port="0" to-layer="22" to-port="3" />
		<edge from-layer="21" from-port="0" to-layer="22" to-port="4" />
		<edge from-layer="22" from-port="5" to-layer="27" to-port="0" />
		<edge from-layer="23" from-port="0" to-layer="27" to-port="1" />
		<edge from-layer="24" from-port="0" to-layer="27" to-port="2" />
		<edge from-layer="25" from-port="0" to-layer="27" to-port="3" />
		<edge from-layer="26" from-port="0" to-layer="27" to-port="4" />
		<edge from-layer="27" from-port="5" to-layer="28" to-port="0" />
		<edge from-layer="28" from-port="1" to-layer="33" to-port="0" />
		<edge from-layer="29" from-port="0" to-layer="33" to-port="1" />
		<edge from-layer="30" from-port="0" to-layer="33" to-port="2" />
		<edge from-layer="31" from-port="0" to-layer="33" to-port="3" />
		<edge from-layer="32" from-port="0" to-layer="33" to-port="4" />
		<edge from-layer="33" from-port="5" to-layer="38" to-port="0" />
		<edge from-layer="34" from-port="0" to-layer="35" to-port="0" />
		<edge from-layer="35" from-port="1" to-layer="37" to-port="0" />
		<edge from-layer="36" from-port="0" to-layer="37" to-port="1" />
		<edge from-layer="37" from-port="2" to-layer="38" to-port="1" />
		<edge from-layer="38" from-port="2" to-layer="43" to-port="0" />
		<edge from-layer="39" from-port="0" to-layer="43" to-port="1" />
		<edge from-layer="40" from-port="0" to-layer="43" to-port="2" />
		<edge from-layer="41" from-port="0" to-layer="43" to-port="3" />
		<edge from-layer="42" from-port="0" to-layer="43" to-port="4" />
		<edge from-layer="43" from-port="5" to-layer="48" to-port="0" />
		<edge from-layer="44" from-port="0" to-layer="48" to-port="1" />
		<edge from-layer="45" from-port="0" to-layer="48" to-port="2" />
		<edge from-layer="46" from-port="0" to-layer="48" to-port="3" />
		<edge from-layer="47" from-port="0" to-layer="48" to-port="4" />
		<edge from-layer="48" from-port="5" to-layer="49" to-port="0" />
		<edge from-layer="49" from-port="1" to-layer="54" to-port="0" />
		<edge from-layer="50" from-port="0" to-layer="54" to-port="1" />
		<edge from-layer="51" from-port="0" to-layer="54" to-port="2" />
		<edge from-layer="52" from-port="0" to-layer="54" to-port="3" />
		<edge from-layer="53" from-port="0" to-layer="54" to-port="4" />
		<edge from-layer="54" from-port="5" to-layer="59" to-port="0" />
		<edge from-layer="55" from-port="0" to-layer="56" to-port="0" />
		<edge from-layer="56" from-port="1" to-layer="58" to-port="0" />
		<edge from-layer="57" from-port="0" to-layer="58" to-port="1" />
		<edge from-layer="58" from-port="2" to-layer="59" to-port="1" />
		<edge from-layer="59" from-port="2" to-layer="64" to-port="0" />
		<edge from-layer="60" from-port="0" to-layer="64" to-port="1" />
		<edge from-layer="61" from-port="0" to-layer="64" to-port="2" />
		<edge from-layer="62" from-port="0" to-layer="64" to-port="3" />
		<edge from-layer="63" from-port="0" to-layer="64" to-port="4" />
		<edge from-layer="64" from-port="5" to-layer="69" to-port="0" />
		<edge from-layer="65" from-port="0" to-layer="69" to-port="1" />
		<edge from-layer="66" from-port="0" to-layer="69" to-port="2" />
		<edge from-layer="67" from-port="0" to-layer="69" to-port="3" />
		<edge from-layer="68" from-port="0" to-layer="69" to-port="4" />
		<edge from-layer="69" from-port="5" to-layer="70" to-port="0" />
		<edge from-layer="70" from-port="1" to-layer="75" to-port="0" />
		<edge from-layer="71" from-port="0" to-layer="75" to-port="1" />
		<edge from-layer="72" from-port="0" to-layer="75" to-port="2" />
		<edge from-layer="73" from-port="0" to-layer="75" to-port="3" />
		<edge from-layer="74" from-port="0" to-layer="75" to-port="4" />
		<edge from-layer="75" from-port="5" to-layer="707" to-port="0" />
		<edge from-layer="75" from-port="5" to-layer="80" to-port="0" />
		<edge from-layer="76" from-port="0" to-layer="77" to-port="0" />
		<edge from-layer="77" from-port="1" to-layer="79" to-port="0" />
		<edge from-layer="78" from-port="0" to-layer="79" to-port="1" />
		<edge from-layer="79" from-port="2" to-layer="80" to-port="1" />
		<edge from-layer="80" from-port="2" to-layer="85" to-port="0" />
		<edge from-layer="81" from-port="0" to-layer="85" to-port="1" />
		<edge from-layer="82" from-port="0" to-layer="85" to-port="2" />
		<edge from-layer="83" from-port="0" to-layer="85" to-port="3" />
		<edge from-layer="84" from-port="0" to-layer="85" to-port="4" />
		<edge from-layer="85" from-port="5" to-layer="90" to-port="0" />
		<edge from-layer="86" from-port="0" to-layer="90" to-port="1" />
		<edge from-layer="87" from-port="0" to-layer="90" to-port="2" />
		<edge from-layer="88" from-port="0" to-layer="90" to-port="3" />
		<edge from-layer="89" from-port="0" to-layer="90" to-port="4" />
		<edge from-layer="90" from-port="5" to-layer="91" to-port="0" />
		<edge from-layer="91" from-port="1" to-layer="96" to-port="0" />
		<edge from-layer="92" from-port="0" to-layer="96" to-port="1" />
		<edge from-layer="93" from-port="0" to-layer="96" to-port="2" />
		<edge from-layer="94" from-port="0" to-layer="96" to-port="3" />
		<edge from-layer="95" from-port="0" to-layer="96" to-port="4" />
		<edge from-layer="96" from-port="5" to-layer="101" to-port="0" />
		<edge from-layer="97" from-port="0" to-layer="98" to-port="0" />
		<edge from-layer="98" from-port="1" to-layer="100" to-port="0" />
		<edge from-layer="99" from-port="0" to-layer="100" to-port="1" />
		<edge from-layer="100" from-port="2" to-layer="101" to-port="1" />
		<edge from-layer="101" from-port="2" to-layer="106" to-port="0" />
		<edge from-layer="102" from-port="0" to-layer="106" to-port="1" />
		<edge from-layer="103" from-port="0" to-layer="106" to-port="2" />
		<edge from-layer="104" from-port="0" to-layer="106" to-port="3" />
		<edge from-layer="105" from-port="0" to-layer="106" to-port="4" />
		<edge from-layer="106" from-port="5" to-layer="111" to-port="0" />
		<edge from-layer="107" from-port="0" to-layer="111" to-port="1" />
		<edge from-layer="108" from-port="0" to-layer="111" to-port="2" />
		<edge from-layer="109" from-port="0" to-layer="111" to-port="3" />
		<edge from-layer="110" from-port="0" to-layer="111" to-port="4" />
		<edge from-layer="111" from-port="5" to-layer="112" to-port="0" />
		<edge from-layer="112" from-port="1" to-layer="113" to-port="0" />
		<edge from-layer="113" from-port="1" to-layer="118" to-port="0" />
		<edge from-layer="114" from-port="0" to-layer="118" to-port="1" />
		<edge from-layer="115" from-port="0" to-layer="118" to-port="2" />
		<edge from-layer="116" from-port="0" to-layer="118" to-port="3" />
		<edge from-layer="117" from-port="0" to-layer="118" to-port="4" />
		<edge from-layer="118" from-port="5" to-layer="650" to-port="0" />
		<edge from-layer="118" from-port="5" to-layer="134" to-port="0" />
		<edge from-layer="119" from-port="0" to-layer="120" to-port="0" />
		<edge from-layer="120" from-port="1" to-layer="122" to-port="0" />
		<edge from-layer="120" from-port="1" to-layer="128" to-port="0" />
		<edge from-layer="121" from-port="0" to-layer="126" to-port="1" />
		<edge from-layer="121" from-port="0" to-layer="127" to-port="0" />
		<edge from-layer="122" from-port="1" to-layer="125" to-port="0" />
		<edge from-layer="123" from-port="0" to-layer="125" to-port="1" />
		<edge from-layer="124" from-port="0" to-layer="125" to-port="2" />
		<edge from-layer="125" from-port="4" to-layer="127" to-port="2" />
		<edge from-layer="125" from-port="3" to-layer="126" to-port="0" />
		<edge from-layer="126" from-port="2" to-layer="127" to-port="1" />
		<edge from-layer="127" from-port="3" to-layer="128" to-port="1" />
		<edge from-layer="128" from-port="2" to-layer="133" to-port="0" />
		<edge from-layer="129" from-port="0" to-layer="133" to-port="1" />
		<edge from-layer="130" from-port="0" to-layer="133" to-port="2" />
		<edge from-layer="131" from-port="0" to-layer="133" to-port="3" />
		<edge from-layer="132" from-port="0" to-layer="133" to-port="4" />
		<edge from-layer="133" from-port="5" to-layer="134" to-port="1" />
		<edge from-layer="134" from-port="2" to-layer="135" to-port="0" />
		<edge from-layer="135" from-port="1" to-layer="140" to-port="0" />
		<edge from-layer="136" from-port="0" to-layer="140" to-port="1" />
		<edge from-layer="137" from-port="0" to-layer="140" to-port="2" />
		<edge from-layer="138" from-port="0" to-layer="140" to-port="3" />
		<edge from-layer="139" from-port="0" to-layer="140" to-port="4" />
		<edge from-layer="140" from-port="5" to-layer="145" to-port="0" />
		<edge from-layer="141" from-port="0" to-layer="145" to-port="1" />
		<edge from-layer="142" from-port="0" to-layer="145" to-port="2" />
		<edge from-layer="143" from-port="0" to-layer="145" to-port="3" />
		<edge from-layer="144" from-port="0" to-layer="145" to-port="4" />
		<edge from-layer="145" from-port="5" to-layer="150" to-port="0" />
		<edge from-layer="146" from-port="0" to-layer="150" to-port="1" />
		<edge from-layer="147" from-port="0" to-layer="150" to-port="2" />
		<edge from-layer="148" from-port="0" to-layer="150" to-port="3" />
		<edge from-layer="149" from-port="0" to-layer="150" to-port="4" />
		<edge from-layer="150" from-port="5" to-layer="155" to-port="0" />
		<edge from-layer="151" from-port="0" to-layer="152" to-port="0" />
		<edge from-layer="152" from-port="1" to-layer="154" to-port="0" />
		<edge from-layer="153" from-port="0" to-layer="154" to-port="1" />
		<edge from-layer="154" from-port="2" to-layer="155" to-port="1" />
		<edge from-layer="155" from-port="2" to-layer="160" to-port="0" />
		<edge from-layer="156" from-port="0" to-layer="160" to-port="1" />
		<edge from-layer="157" from-port="0" to-layer="160" to-port="2" />
		<edge from-layer="158" from-port="0" to-layer="160" to-port="3" />
		<edge from-layer="159" from-port="0" to-layer="160" to-port="4" />
		<edge from-layer="160" from-port="5" to-layer="165" to-port="0" />
		<edge from-layer="161" from-port="0" to-layer="165" to-port="1" />
		<edge from-layer="162" from-port="0" to-layer="165" to-port="2" />
		<edge from-layer="163" from-port="0" to-layer="165" to-port="3" />
		<edge from-layer="164" from-port="0" to-layer="165" to-port="4" />
		<edge from-layer="165" from-port="5" to-layer="166" to-port="0" />
		<edge from-layer="166" from-port="1" to-layer="167" to-port="0" />
		<edge from-layer="167" from-port="1" to-layer="172" to-port="0" />
		<edge from-layer="168" from-port="0" to-layer="172" to-port="1" />
		<edge from-layer="169" from-port="0" to-layer="172" to-port="2" />
		<edge from-layer="170" from-port="0" to-layer="172" to-port="3" />
		<edge from-layer="171" from-port="0" to-layer="172" to-port="4" />
		<edge from-layer="172" from-port="5" to-layer="188" to-port="0" />
		<edge from-layer="173" from-port="0" to-layer="174" to-port="0" />
		<edge from-layer="174" from-port="1" to-layer="182" to-port="0" />
		<edge from-layer="174" from-port="1" to-layer="176" to-port="0" />
		<edge from-layer="175" from-port="0" to-layer="180" to-port="1" />
		<edge from-layer="175" from-port="0" to-layer="181" to-port="0" />
		<edge from-layer="176" from-port="1" to-layer="179" to-port="0" />
		<edge from-layer="177" from-port="0" to-layer="179" to-port="1" />
		<edge from-layer="178" from-port="0" to-layer="179" to-port="2" />
		<edge from-layer="179" from-port="3" to-layer="180" to-port="0" />
		<edge from-layer="179" from-port="4" to-layer="181" to-port="2" />
		<edge from-layer="180" from-port="2" to-layer="181" to-port="1" />
		<edge from-layer="181" from-port="3" to-layer="182" to-port="1" />
		<edge from-layer="182" from-port="2" to-layer="187" to-port="0" />
		<edge from-layer="183" from-port="0" to-layer="187" to-port="1" />
		<edge from-layer="184" from-port="0" to-layer="187" to-port="2" />
		<edge from-layer="185" from-port="0" to-layer="187" to-port="3" />
		<edge from-layer="186" from-port="0" to-layer="187" to-port="4" />
		<edge from-layer="187" from-port="5" to-layer="188" to-port="1" />
		<edge from-layer="188" from-port="2" to-layer="189" to-port="0" />
		<edge from-layer="189" from-port="1" to-layer="194" to-port="0" />
		<edge from-layer="190" from-port="0" to-layer="194" to-port="1" />
		<edge from-layer="191" from-port="0" to-layer="194" to-port="2" />
		<edge from-layer="192" from-port="0" to-layer="194" to-port="3" />
		<edge from-layer="193" from-port="0" to-layer="194" to-port="4" />
		<edge from-layer="194" from-port="5" to-layer="199" to-port="0" />
		<edge from-layer="195" from-port="0" to-layer="199" to-port="1" />
		<edge from-layer="196" from-port="0" to-layer="199" to-port="2" />
		<edge from-layer="197" from-port="0" to-layer="199" to-port="3" />
		<edge from-layer="198" from-port="0" to-layer="199" to-port="4" />
		<edge from-layer="199" from-port="5" to-layer="200" to-port="0" />
		<edge from-layer="200" from-port="1" to-layer="205" to-port="0" />
		<edge from-layer="201" from-port="0" to-layer="205" to-port="1" />
		<edge from-layer="202" from-port="0" to-layer="205" to-port="2" />
		<edge from-layer="203" from-port="0" to-layer="205" to-port="3" />
		<edge from-layer="204" from-port="0" to-layer="205" to-port="4" />
		<edge from-layer="205" from-port="5" to-layer="210" to-port="0" />
		<edge from-layer="206" from-port="0" to-layer="207" to-port="0" />
		<edge from-layer="207" from-port="1" to-layer="209" to-port="0" />
		<edge from-layer="208" from-port="0" to-layer="209" to-port="1" />
		<edge from-layer="209" from-port="2" to-layer="210" to-port="1" />
		<edge from-layer="210" from-port="2" to-layer="215" to-port="0" />
		<edge from-layer="211" from-port="0" to-layer="215" to-port="1" />
		<edge from-layer="212" from-port="0" to-layer="215" to-port="2" />
		<edge from-layer="213" from-port="0" to-layer="215" to-port="3" />
		<edge from-layer="214" from-port="0" to-layer="215" to-port="4" />
		<edge from-layer="215" from-port="5" to-layer="220" to-port="0" />
		<edge from-layer="216" from-port="0" to-layer="220" to-port="1" />
		<edge from-layer="217" from-port="0" to-layer="220" to-port="2" />
		<edge from-layer="218" from-port="0" to-layer="220" to-port="3" />
		<edge from-layer="219" from-port="0" to-layer="220" to-port="4" />
		<edge from-layer="220" from-port="5" to-layer="225" to-port="0" />
		<edge from-layer="221" from-port="0" to-layer="225" to-port="1" />
		<edge from-layer="222" from-port="0" to-layer="225" to-port="2" />
		<edge from-layer="223" from-port="0" to-layer="225" to-port="3" />
		<edge from-layer="224" from-port="0" to-layer="225" to-port="4" />
		<edge from-layer="225" from-port="5" to-layer="299" to-port="1" />
		<edge from-layer="225" from-port="5" to-layer="230" to-port="0" />
		<edge from-layer="226" from-port="0" to-layer="227" to-port="0" />
		<edge from-layer="227" from-port="1" to-layer="229" to-port="0" />
		<edge from-layer="228" from-port="0" to-layer="229" to-port="1" />
		<edge from-layer="229" from-port="2" to-layer="230" to-port="1" />
		<edge from-layer="230" from-port="2" to-layer="235" to-port="0" />
		<edge from-layer="231" from-port="0" to-layer="235" to-port="1" />
		<edge from-layer="232" from-port="0" to-layer="235" to-port="2" />
		<edge from-layer="233" from-port="0" to-layer="235" to-port="3" />
		<edge from-layer="234" from-port="0" to-layer="235" to-port="4" />
		<edge from-layer="235" from-port="5" to-layer="240" to-port="0" />
		<edge from-layer="236" from-port="0" to-layer="240" to-port="1" />
		<edge from-layer="237" from-port="0" to-layer="240" to-port="2" />
		<edge from-layer="238" from-port="0" to-layer="240" to-port="3" />
		<edge from-layer="239" from-port="0" to-layer="240" to-port="4" />
		<edge from-layer="240" from-port="5" to-layer="241" to-port="0" />
		<edge from-layer="241" from-port="1" to-layer="246" to-port="0" />
		<edge from-layer="242" from-port="0" to-layer="246" to-port="1" />
		<edge from-layer="243" from-port="0" to-layer="246" to-port="2" />
		<edge from-layer="244" from-port="0" to-layer="246" to-port="3" />
		<edge from-layer="245" from-port="0" to-layer="246" to-port="4" />
		<edge from-layer="246" from-port="5" to-layer="262" to-port="0" />
		<edge from-layer="247" from-port="0" to-layer="248" to-port="0" />
		<edge from-layer="248" from-port="1" to-layer="250" to-port="0" />
		<edge from-layer="248" from-port="1" to-layer="256" to-port="0" />
		<edge from-layer="249" from-port="0" to-layer="254" to-port="1" />
		<edge from-layer="249" from-port="0" to-layer="255" to-port="0" />
		<edge from-layer="250" from-port="1" to-layer="253" to-port="0" />
		<edge from-layer="251" from-port="0" to-layer="253" to-port="1" />
		<edge from-layer="252" from-port="0" to-layer="253" to-port="2" />
		<edge from-layer="253" from-port="4" to-layer="255" to-port="2" />
		<edge from-layer="253" from-port="3" to-layer="254" to-port="0" />
		<edge from-layer="254" from-port="2" to-layer="255" to-port="1" />
		<edge from-layer="255" from-port="3" to-layer="256" to-port="1" />
		<edge from-layer="256" from-port="2" to-layer="261" to-port="0" />
		<edge from-layer="257" from-port="0" to-layer="261" to-port="1" />
		<edge from-layer="258" from-port="0" to-layer="261" to-port="2" />
		<edge from-layer="259" from-port="0" to-layer="261" to-port="3" />
		<edge from-layer="260" from-port="0" to-layer="261" to-port="4" />
		<edge from-layer="261" from-port="5" to-layer="262" to-port="1" />
		<edge from-layer="262" from-port="2" to-layer="267" to-port="0" />
		<edge from-layer="263" from-port="0" to-layer="267" to-port="1" />
		<edge from-layer="264" from-port="0" to-layer="267" to-port="2" />
		<edge from-layer="265" from-port="0" to-layer="267" to-port="3" />
		<edge from-layer="266" from-port="0" to-layer="267" to-port="4" />
		<edge from-layer="267" from-port="5" to-layer="272" to-port="0" />
		<edge from-layer="268" from-port="0" to-layer="272" to-port="1" />
		<edge from-layer="269" from-port="0" to-layer="272" to-port="2" />
		<edge from-layer="270" from-port="0" to-layer="272" to-port="3" />
		<edge from-layer="271" from-port="0" to-layer="272" to-port="4" />
		<edge from-layer="272" from-port="5" to-layer="273" to-port="0" />
		<edge from-layer="273" from-port="1" to-layer="278" to-port="0" />
		<edge from-layer="274" from-port="0" to-layer="278" to-port="1" />
		<edge from-layer="275" from-port="0" to-layer="278" to-port="2" />
		<edge from-layer="276" from-port="0" to-layer="278" to-port="3" />
		<edge from-layer="277" from-port="0" to-layer="278" to-port="4" />
		<edge from-layer="278" from-port="5" to-layer="283" to-port="0" />
		<edge from-layer="279" from-port="0" to-layer="280" to-port="0" />
		<edge from-layer="280" from-port="1" to-layer="282" to-port="0" />
		<edge from-layer="281" from-port="0" to-layer="282" to-port="1" />
		<edge from-layer="282" from-port="2" to-layer="283" to-port="1" />
		<edge from-layer="283" from-port="2" to-layer="288" to-port="0" />
		<edge from-layer="284" from-port="0" to-layer="288" to-port="1" />
		<edge from-layer="285" from-port="0" to-layer="288" to-port="2" />
		<edge from-layer="286" from-port="0" to-layer="288" to-port="3" />
		<edge from-layer="287" from-port="0" to-layer="288" to-port="4" />
		<edge from-layer="288" from-port="5" to-layer="293" to-port="0" />
		<edge from-layer="289" from-port="0" to-layer="293" to-port="1" />
		<edge from-layer="290" from-port="0" to-layer="293" to-port="2" />
		<edge from-layer="291" from-port="0" to-layer="293" to-port="3" />
		<edge from-layer="292" from-port="0" to-layer="293" to-port="4" />
		<edge from-layer="293" from-port="5" to-layer="298" to-port="0" />
		<edge from-layer="294" from-port="0" to-layer="298" to-port="1" />
		<edge from-layer="295" from-port="0" to-layer="298" to-port="2" />
		<edge from-layer="296" from-port="0" to-layer="298" to-port="3" />
		<edge from-layer="297" from-port="0" to-layer="298" to-port="4" />
		<edge from-layer="298" from-port="5" to-layer="299" to-port="0" />
		<edge from-layer="299" from-port="2" to-layer="304" to-port="0" />
		<edge from-layer="300" from-port="0" to-layer="304" to-port="1" />
		<edge from-layer="301" from-port="0" to-layer="304" to-port="2" />
		<edge from-layer="302" from-port="0" to-layer="304" to-port="3" />
		<edge from-layer="303" from-port="0" to-layer="304" to-port="4" />
		<edge from-layer="304" from-port="5" to-layer="378" to-port="1" />
		<edge from-layer="304" from-port="5" to-layer="309" to-port="0" />
		<edge from-layer="305" from-port="0" to-layer="306" to-port="0" />
		<edge from-layer="306" from-port="1" to-layer="308" to-port="0" />
		<edge from-layer="307" from-port="0" to-layer="308" to-port="1" />
		<edge from-layer="308" from-port="2" to-layer="309" to-port="1" />
		<edge from-layer="309" from-port="2" to-layer="314" to-port="0" />
		<edge from-layer="310" from-port="0" to-layer="314" to-port="1" />
		<edge from-layer="311" from-port="0" to-layer="314" to-port="2" />
		<edge from-layer="312" from-port="0" to-layer="314" to-port="3" />
		<edge from-layer="313" from-port="0" to-layer="314" to-port="4" />
		<edge from-layer="314" from-port="5" to-layer="319" to-port="0" />
		<edge from-layer="315" from-port="0" to-layer="319" to-port="1" />
		<edge from-layer="316" from-port="0" to-layer="319" to-port="2" />
		<edge from-layer="317" from-port="0" to-layer="319" to-port="3" />
		<edge from-layer="318" from-port="0" to-layer="319" to-port="4" />
		<edge from-layer="319" from-port="5" to-layer="320" to-port="0" />
		<edge from-layer="320" from-port="1" to-layer="325" to-port="0" />
		<edge from-layer="321" from-port="0" to-layer="325" to-port="1" />
		<edge from-layer="322" from-port="0" to-layer="325" to-port="2" />
		<edge from-layer="323" from-port="0" to-layer="325" to-port="3" />
		<edge from-layer="324" from-port="0" to-layer="325" to-port="4" />
		<edge from-layer="325" from-port="5" to-layer="341" to-port="0" />
		<edge from-layer="326" from-port="0" to-layer="327" to-port="0" />
		<edge from-layer="327" from-port="1" to-layer="329" to-port="0" />
		<edge from-layer="327" from-port="1" to-layer="335" to-port="0" />
		<edge from-layer="328" from-port="0" to-layer="333" to-port="1" />
		<edge from-layer="328" from-port="0" to-layer="334" to-port="0" />
		<edge from-layer="329" from-port="1" to-layer="332" to-port="0" />
		<edge from-layer="330" from-port="0" to-layer="332" to-port="1" />
		<edge from-layer="331" from-port="0" to-layer="332" to-port="2" />
		<edge from-layer="332" from-port="3" to-layer="333" to-port="0" />
		<edge from-layer="332" from-port="4" to-layer="334" to-port="2" />
		<edge from-layer="333" from-port="2" to-layer="334" to-port="1" />
		<edge from-layer="334" from-port="3" to-layer="335" to-port="1" />
		<edge from-layer="335" from-port="2" to-layer="340" to-port="0" />
		<edge from-layer="336" from-port="0" to-layer="340" to-port="1" />
		<edge from-layer="337" from-port="0" to-layer="340" to-port="2" />
		<edge from-layer="338" from-port="0" to-layer="340" to-port="3" />
		<edge from-layer="339" from-port="0" to-layer="340" to-port="4" />
		<edge from-layer="340" from-port="5" to-layer="341" to-port="1" />
		<edge from-layer="341" from-port="2" to-layer="346" to-port="0" />
		<edge from-layer="342" from-port="0" to-layer="346" to-port="1" />
		<edge from-layer="343" from-port="0" to-layer="346" to-port="2" />
		<edge from-layer="344" from-port="0" to-layer="346" to-port="3" />
		<edge from-layer="345" from-port="0" to-layer="346" to-port="4" />
		<edge from-layer="346" from-port="5" to-layer="351" to-port="0" />
		<edge from-layer="347" from-port="0" to-layer="351" to-port="1" />
		<edge from-layer="348" from-port="0" to-layer="351" to-port="2" />
		<edge from-layer="349" from-port="0" to-layer="351" to-port="3" />
		<edge from-layer="350" from-port="0" to-layer="351" to-port="4" />
		<edge from-layer="351" from-port="5" to-layer="352" to-port="0" />
		<edge from-layer="352" from-port="1" to-layer="357" to-port="0" />
		<edge from-layer="353" from-port="0" to-layer="357" to-port="1" />
		<edge from-layer="354" from-port="0" to-layer="357" to-port="2" />
		<edge from-layer="355" from-port="0" to-layer="357" to-port="3" />
		<edge from-layer="356" from-port="0" to-layer="357" to-port="4" />
		<edge from-layer="357" from-port="5" to-layer="362" to-port="0" />
		<edge from-layer="358" from-port="0" to-layer="359" to-port="0" />
		<edge from-layer="359" from-port="1" to-layer="361" to-port="0" />
		<edge from-layer="360" from-port="0" to-layer="361" to-port="1" />
		<edge from-layer="361" from-port="2" to-layer="362" to-port="1" />
		<edge from-layer="362" from-port="2" to-layer="367" to-port="0" />
		<edge from-layer="363" from-port="0" to-layer="367" to-port="1" />
		<edge from-layer="364" from-port="0" to-layer="367" to-port="2" />
		<edge from-layer="365" from-port="0" to-layer="367" to-port="3" />
		<edge from-layer="366" from-port="0" to-layer="367" to-port="4" />
		<edge from-layer="367" from-port="5" to-layer="372" to-port="0" />
		<edge from-layer="368" from-port="0" to-layer="372" to-port="1" />
		<edge from-layer="369" from-port="0" to-layer="372" to-port="2" />
		<edge from-layer="370" from-port="0" to-layer="372" to-port="3" />
		<edge from-layer="371" from-port="0" to-layer="372" to-port="4" />
		<edge from-layer="372" from-port="5" to-layer="377" to-port="0" />
		<edge from-layer="373" from-port="0" to-layer="377" to-port="1" />
		<edge from-layer="374" from-port="0" to-layer="377" to-port="2" />
		<edge from-layer="375" from-port="0" to-layer="377" to-port="3" />
		<edge from-layer="376" from-port="0" to-layer="377" to-port="4" />
		<edge from-layer="377" from-port="5" to-layer="378" to-port="0" />
		<edge from-layer="378" from-port="2" to-layer="383" to-port="0" />
		<edge from-layer="379" from-port="0" to-layer="383" to-port="1" />
		<edge from-layer="380" from-port="0" to-layer="383" to-port="2" />
		<edge from-layer="381" from-port="0" to-layer="383" to-port="3" />
		<edge from-layer="382" from-port="0" to-layer="383" to-port="4" />
		<edge from-layer="383" from-port="5" to-layer="457" to-port="1" />
		<edge from-layer="383" from-port="5" to-layer="388" to-port="0" />
		<edge from-layer="384" from-port="0" to-layer="385" to-port="0" />
		<edge from-layer="385" from-port="1" to-layer="387" to-port="0" />
		<edge from-layer="386" from-port="0" to-layer="387" to-port="1" />
		<edge from-layer="387" from-port="2" to-layer="388" to-port="1" />
		<edge from-layer="388" from-port="2" to-layer="393" to-port="0" />
		<edge from-layer="389" from-port="0" to-layer="393" to-port="1" />
		<edge from-layer="390" from-port="0" to-layer="393" to-port="2" />
		<edge from-layer="391" from-port="0" to-layer="393" to-port="3" />
		<edge from-layer="392" from-port="0" to-layer="393" to-port="4" />
		<edge from-layer="393" from-port="5" to-layer="398" to-port="0" />
		<edge from-layer="394" from-port="0" to-layer="398" to-port="1" />
		<edge from-layer="395" from-port="0" to-layer="398" to-port="2" />
		<edge from-layer="396" from-port="0" to-layer="398" to-port="3" />
		<edge from-layer="397" from-port="0" to-layer="398" to-port="4" />
		<edge from-layer="398" from-port="5" to-layer="399" to-port="0" />
		<edge from-layer="399" from-port="1" to-layer="404" to-port="0" />
		<edge from-layer="400" from-port="0" to-layer="404" to-port="1" />
		<edge from-layer="401" from-port="0" to-layer="404" to-port="2" />
		<edge from-layer="402" from-port="0" to-layer="404" to-port="3" />
		<edge from-layer="403" from-port="0" to-layer="404" to-port="4" />
		<edge from-layer="404" from-port="5" to-layer="420" to-port="0" />
		<edge from-layer="405" from-port="0" to-layer="406" to-port="0" />
		<edge from-layer="406" from-port="1" to-layer="408" to-port="0" />
		<edge from-layer="406" from-port="1" to-layer="414" to-port="0" />
		<edge from-layer="407" from-port="0" to-layer="412" to-port="1" />
		<edge from-layer="407" from-port="0" to-layer="413" to-port="0" />
		<edge from-layer="408" from-port="1" to-layer="411" to-port="0" />
		<edge from-layer="409" from-port="0" to-layer="411" to-port="1" />
		<edge from-layer="410" from-port="0" to-layer="411" to-port="2" />
		<edge from-layer="411" from-port="4" to-layer="413" to-port="2" />
		<edge from-layer="411" from-port="3" to-layer="412" to-port="0" />
		<edge from-layer="412" from-port="2" to-layer="413" to-port="1" />
		<edge from-layer="413" from-port="3" to-layer="414" to-port="1" />
		<edge from-layer="414" from-port="2" to-layer="419" to-port="0" />
		<edge from-layer="415" from-port="0" to-layer="419" to-port="1" />
		<edge from-layer="416" from-port="0" to-layer="419" to-port="2" />
		<edge from-layer="417" from-port="0" to-layer="419" to-port="3" />
		<edge from-layer="418" from-port="0" to-layer="419" to-port="4" />
		<edge from-layer="419" from-port="5" to-layer="420" to-port="1" />
		<edge from-layer="420" from-port="2" to-layer="425" to-port="0" />
		<edge from-layer="421" from-port="0" to-layer="425" to-port="1" />
		<edge from-layer="422" from-port="0" to-layer="425" to-port="2" />
		<edge from-layer="423" from-port="0" to-layer="425" to-port="3" />
		<edge from-layer="424" from-port="0" to-layer="425" to-port="4" />
		<edge from-layer="425" from-port="5" to-layer="430" to-port="0" />
		<edge from-layer="426" from-port="0" to-layer="430" to-port="1" />
		<edge from-layer="427" from-port="0" to-layer="430" to-port="2" />
		<edge from-layer="428" from-port="0" to-layer="430" to-port="3" />
		<edge from-layer="429" from-port="0" to-layer="430" to-port="4" />
		<edge from-layer="430" from-port="5" to-layer="431" to-port="0" />
		<edge from-layer="431" from-port="1" to-layer="436" to-port="0" />
		<edge from-layer="432" from-port="0" to-layer="436" to-port="1" />
		<edge from-layer="433" from-port="0" to-layer="436" to-port="2" />
		<edge from-layer="434" from-port="0" to-layer="436" to-port="3" />
		<edge from-layer="435" from-port="0" to-layer="436" to-port="4" />
		<edge from-layer="436" from-port="5" to-layer="441" to-port="0" />
		<edge from-layer="437" from-port="0" to-layer="438" to-port="0" />
		<edge from-layer="438" from-port="1" to-layer="440" to-port="0" />
		<edge from-layer="439" from-port="0" to-layer="440" to-port="1" />
		<edge from-layer="440" from-port="2" to-layer="441" to-port="1" />
		<edge from-layer="441" from-port="2" to-layer="446" to-port="0" />
		<edge from-layer="442" from-port="0" to-layer="446" to-port="1" />
		<edge from-layer="443" from-port="0" to-layer="446" to-port="2" />
		<edge from-layer="444" from-port="0" to-layer="446" to-port="3" />
		<edge from-layer="445" from-port="0" to-layer="446" to-port="4" />
		<edge from-layer="446" from-port="5" to-layer="451" to-port="0" />
		<edge from-layer="447" from-port="0" to-layer="451" to-port="1" />
		<edge from-layer="448" from-port="0" to-layer="451" to-port="2" />
		<edge from-layer="449" from-port="0" to-layer="451" to-port="3" />
		<edge from-layer="450" from-port="0" to-layer="451" to-port="4" />
		<edge from-layer="451" from-port="5" to-layer="456" to-port="0" />
		<edge from-layer="452" from-port="0" to-layer="456" to-port="1" />
		<edge from-layer="453" from-port="0" to-layer="456" to-port="2" />
		<edge from-layer="454" from-port="0" to-layer="456" to-port="3" />
		<edge from-layer="455" from-port="0" to-layer="456" to-port="4" />
		<edge from-layer="456" from-port="5" to-layer="457" to-port="0" />
		<edge from-layer="457" from-port="2" to-layer="462" to-port="0" />
		<edge from-layer="458" from-port="0" to-layer="462" to-port="1" />
		<edge from-layer="459" from-port="0" to-layer="462" to-port="2" />
		<edge from-layer="460" from-port="0" to-layer="462" to-port="3" />
		<edge from-layer="461" from-port="0" to-layer="462" to-port="4" />
		<edge from-layer="462" from-port="5" to-layer="536" to-port="1" />
		<edge from-layer="462" from-port="5" to-layer="467" to-port="0" />
		<edge from-layer="463" from-port="0" to-layer="464" to-port="0" />
		<edge from-layer="464" from-port="1" to-layer="466" to-port="0" />
		<edge from-layer="465" from-port="0" to-layer="466" to-port="1" />
		<edge from-layer="466" from-port="2" to-layer="467" to-port="1" />
		<edge from-layer="467" from-port="2" to-layer="472" to-port="0" />
		<edge from-layer="468" from-port="0" to-layer="472" to-port="1" />
		<edge from-layer="469" from-port="0" to-layer="472" to-port="2" />
		<edge from-layer="470" from-port="0" to-layer="472" to-port="3" />
		<edge from-layer="471" from-port="0" to-layer="472" to-port="4" />
		<edge from-layer="472" from-port="5" to-layer="477" to-port="0" />
		<edge from-layer="473" from-port="0" to-layer="477" to-port="1" />
		<edge from-layer="474" from-port="0" to-layer="477" to-port="2" />
		<edge from-layer="475" from-port="0" to-layer="477" to-port="3" />
		<edge from-layer="476" from-port="0" to-layer="477" to-port="4" />
		<edge from-layer="477" from-port="5" to-layer="478" to-port="0" />
		<edge from-layer="478" from-port="1" to-layer="483" to-port="0" />
		<edge from-layer="479" from-port="0" to-layer="483" to-port="1" />
		<edge from-layer="480" from-port="0" to-layer="483" to-port="2" />
		<edge from-layer="481" from-port="0" to-layer="483" to-port="3" />
		<edge from-layer="482" from-port="0" to-layer="483" to-port="4" />
		<edge from-layer="483" from-port="5" to-layer="499" to-port="0" />
		<edge from-layer="484" from-port="0" to-layer="485" to-port="0" />
		<edge from-layer="485" from-port="1" to-layer="487" to-port="0" />
		<edge from-layer="485" from-port="1" to-layer="493" to-port="0" />
		<edge from-layer="486" from-port="0" to-layer="491" to-port="1" />
		<edge from-layer="486" from-port="0" to-layer="492" to-port="0" />
		<edge from-layer="487" from-port="1" to-layer="490" to-port="0" />
		<edge from-layer="488" from-port="0" to-layer="490" to-port="1" />
		<edge from-layer="489" from-port="0" to-layer="490" to-port="2" />
		<edge from-layer="490" from-port="3" to-layer="491" to-port="0" />
		<edge from-layer="490" from-port="4" to-layer="492" to-port="2" />
		<edge from-layer="491" from-port="2" to-layer="492" to-port="1" />
		<edge from-layer="492" from-port="3" to-layer="493" to-port="1" />
		<edge from-layer="493" from-port="2" to-layer="498" to-port="0" />
		<edge from-layer="494" from-port="0" to-layer="498" to-port="1" />
		<edge from-layer="495" from-port="0" to-layer="498" to-port="2" />
		<edge from-layer="496" from-port="0" to-layer="498" to-port="3" />
		<edge from-layer="497" from-port="0" to-layer="498" to-port="4" />
		<edge from-layer="498" from-port="5" to-layer="499" to-port="1" />
		<edge from-layer="499" from-port="2" to-layer="504" to-port="0" />
		<edge from-layer="500" from-port="0" to-layer="504" to-port="1" />
		<edge from-layer="501" from-port="0" to-layer="504" to-port="2" />
		<edge from-layer="502" from-port="0" to-layer="504" to-port="3" />
		<edge from-layer="503" from-port="0" to-layer="504" to-port="4" />
		<edge from-layer="504" from-port="5" to-layer="509" to-port="0" />
		<edge from-layer="505" from-port="0" to-layer="509" to-port="1" />
		<edge from-layer="506" from-port="0" to-layer="509" to-port="2" />
		<edge from-layer="507" from-port="0" to-layer="509" to-port="3" />
		<edge from-layer="508" from-port="0" to-layer="509" to-port="4" />
		<edge from-layer="509" from-port="5" to-layer="510" to-port="0" />
		<edge from-layer="510" from-port="1" to-layer="515" to-port="0" />
		<edge from-layer="511" from-port="0" to-layer="515" to-port="1" />
		<edge from-layer="512" from-port="0" to-layer="515" to-port="2" />
		<edge from-layer="513" from-port="0" to-layer="515" to-port="3" />
		<edge from-layer="514" from-port="0" to-layer="515" to-port="4" />
		<edge from-layer="515" from-port="5" to-layer="520" to-port="0" />
		<edge from-layer="516" from-port="0" to-layer="517" to-port="0" />
		<edge from-layer="517" from-port="1" to-layer="519" to-port="0" />
		<edge from-layer="518" from-port="0" to-layer="519" to-port="1" />
		<edge from-layer="519" from-port="2" to-layer="520" to-port="1" />
		<edge from-layer="520" from-port="2" to-layer="525" to-port="0" />
		<edge from-layer="521" from-port="0" to-layer="525" to-port="1" />
		<edge from-layer="522" from-port="0" to-layer="525" to-port="2" />
		<edge from-layer="523" from-port="0" to-layer="525" to-port="3" />
		<edge from-layer="524" from-port="0" to-layer="525" to-port="4" />
		<edge from-layer="525" from-port="5" to-layer="530" to-port="0" />
		<edge from-layer="526" from-port="0" to-layer="530" to-port="1" />
		<edge from-layer="527" from-port="0" to-layer="530" to-port="2" />
		<edge from-layer="528" from-port="0" to-layer="530" to-port="3" />
		<edge from-layer="529" from-port="0" to-layer="530" to-port="4" />
		<edge from-layer="530" from-port="5" to-layer="535" to-port="0" />
		<edge from-layer="531" from-port="0" to-layer="535" to-port="1" />
		<edge from-layer="532" from-port="0" to-layer="535" to-port="2" />
		<edge from-layer="533" from-port="0" to-layer="535" to-port="3" />
		<edge from-layer="534" from-port="0" to-layer="535" to-port="4" />
		<edge from-layer="535" from-port="5" to-layer="536" to-port="0" />
		<edge from-layer="536" from-port="2" to-layer="541" to-port="0" />
		<edge from-layer="537" from-port="0" to-layer="541" to-port="1" />
		<edge from-layer="538" from-port="0" to-layer="541" to-port="2" />
		<edge from-layer="539" from-port="0" to-layer="541" to-port="3" />
		<edge from-layer="540" from-port="0" to-layer="541" to-port="4" />
		<edge from-layer="541" from-port="5" to-layer="614" to-port="1" />
		<edge from-layer="541" from-port="5" to-layer="557" to-port="0" />
		<edge from-layer="542" from-port="0" to-layer="543" to-port="0" />
		<edge from-layer="543" from-port="1" to-layer="545" to-port="0" />
		<edge from-layer="543" from-port="1" to-layer="551" to-port="0" />
		<edge from-layer="544" from-port="0" to-layer="549" to-port="1" />
		<edge from-layer="544" from-port="0" to-layer="550" to-port="0" />
		<edge from-layer="545" from-port="1" to-layer="548" to-port="0" />
		<edge from-layer="546" from-port="0" to-layer="548" to-port="1" />
		<edge from-layer="547" from-port="0" to-layer="548" to-port="2" />
		<edge from-layer="548" from-port="3" to-layer="549" to-port="0" />
		<edge from-layer="548" from-port="4" to-layer="550" to-port="2" />
		<edge from-layer="549" from-port="2" to-layer="550" to-port="1" />
		<edge from-layer="550" from-port="3" to-layer="551" to-port="1" />
		<edge from-layer="551" from-port="2" to-layer="556" to-port="0" />
		<edge from-layer="552" from-port="0" to-layer="556" to-port="1" />
		<edge from-layer="553" from-port="0" to-layer="556" to-port="2" />
		<edge from-layer="554" from-port="0" to-layer="556" to-port="3" />
		<edge from-layer="555" from-port="0" to-layer="556" to-port="4" />
		<edge from-layer="556" from-port="5" to-layer="557" to-port="1" />
		<edge from-layer="557" from-port="2" to-layer="562" to-port="0" />
		<edge from-layer="558" from-port="0" to-layer="562" to-port="1" />
		<edge from-layer="559" from-port="0" to-layer="562" to-port="2" />
		<edge from-layer="560" from-port="0" to-layer="562" to-port="3" />
		<edge from-layer="561" from-port="0" to-layer="562" to-port="4" />
		<edge from-layer="562" from-port="5" to-layer="567" to-port="0" />
		<edge from-layer="563" from-port="0" to-layer="567" to-port="1" />
		<edge from-layer="564" from-port="0" to-layer="567" to-port="2" />
		<edge from-layer="565" from-port="0" to-layer="567" to-port="3" />
		<edge from-layer="566" from-port="0" to-layer="567" to-port="4" />
		<edge from-layer="567" from-port="5" to-layer="572" to-port="0" />
		<edge from-layer="568" from-port="0" to-layer="572" to-port="1" />
		<edge from-layer="569" from-port="0" to-layer="572" to-port="2" />
		<edge from-layer="570" from-port="0" to-layer="572" to-port="3" />
		<edge from-layer="571" from-port="0" to-layer="572" to-port="4" />
		<edge from-layer="572" from-port="5" to-layer="577" to-port="0" />
		<edge from-layer="573" from-port="0" to-layer="574" to-port="0" />
		<edge from-layer="574" from-port="1" to-layer="576" to-port="0" />
		<edge from-layer="575" from-port="0" to-layer="576" to-port="1" />
		<edge from-layer="576" from-port="2" to-layer="577" to-port="1" />
		<edge from-layer="577" from-port="2" to-layer="582" to-port="0" />
		<edge from-layer="578" from-port="0" to-layer="582" to-port="1" />
		<edge from-layer="579" from-port="0" to-layer="582" to-port="2" />
		<edge from-layer="580" from-port="0" to-layer="582" to-port="3" />
		<edge from-layer="581" from-port="0" to-layer="582" to-port="4" />
		<edge from-layer="582" from-port="5" to-layer="587" to-port="0" />
		<edge from-layer="583" from-port="0" to-layer="587" to-port="1" />
		<edge from-layer="584" from-port="0" to-layer="587" to-port="2" />
		<edge from-layer="585" from-port="0" to-layer="587" to-port="3" />
		<edge from-layer="586" from-port="0" to-layer="587" to-port="4" />
		<edge from-layer="587" from-port="5" to-layer="588" to-port="0" />
		<edge from-layer="588" from-port="1" to-layer="593" to-port="0" />
		<edge from-layer="589" from-port="0" to-layer="593" to-port="1" />
		<edge from-layer="590" from-port="0" to-layer="593" to-port="2" />
		<edge from-layer="591" from-port="0" to-layer="593" to-port="3" />
		<edge from-layer="592" from-port="0" to-layer="593" to-port="4" />
		<edge from-layer="593" from-port="5" to-layer="598" to-port="0" />
		<edge from-layer="594" from-port="0" to-layer="595" to-port="0" />
		<edge from-layer="595" from-port="1" to-layer="597" to-port="0" />
		<edge from-layer="596" from-port="0" to-layer="597" to-port="1" />
		<edge from-layer="597" from-port="2" to-layer="598" to-port="1" />
		<edge from-layer="598" from-port="2" to-layer="603" to-port="0" />
		<edge from-layer="599" from-port="0" to-layer="603" to-port="1" />
		<edge from-layer="600" from-port="0" to-layer="603" to-port="2" />
		<edge from-layer="601" from-port="0" to-layer="603" to-port="3" />
		<edge from-layer="602" from-port="0" to-layer="603" to-port="4" />
		<edge from-layer="603" from-port="5" to-layer="608" to-port="0" />
		<edge from-layer="604" from-port="0" to-layer="608" to-port="1" />
		<edge from-layer="605" from-port="0" to-layer="608" to-port="2" />
		<edge from-layer="606" from-port="0" to-layer="608" to-port="3" />
		<edge from-layer="607" from-port="0" to-layer="608" to-port="4" />
		<edge from-layer="608" from-port="5" to-layer="613" to-port="0" />
		<edge from-layer="609" from-port="0" to-layer="613" to-port="1" />
		<edge from-layer="610" from-port="0" to-layer="613" to-port="2" />
		<edge from-layer="611" from-port="0" to-layer="613" to-port="3" />
		<edge from-layer="612" from-port="0" to-layer="613" to-port="4" />
		<edge from-layer="613" from-port="5" to-layer="614" to-port="0" />
		<edge from-layer="614" from-port="2" to-layer="619" to-port="0" />
		<edge from-layer="615" from-port="0" to-layer="619" to-port="1" />
		<edge from-layer="616" from-port="0" to-layer="619" to-port="2" />
		<edge from-layer="617" from-port="0" to-layer="619" to-port="3" />
		<edge from-layer="618" from-port="0" to-layer="619" to-port="4" />
		<edge from-layer="619" from-port="5" to-layer="624" to-port="0" />
		<edge from-layer="620" from-port="0" to-layer="621" to-port="0" />
		<edge from-layer="621" from-port="1" to-layer="623" to-port="0" />
		<edge from-layer="622" from-port="0" to-layer="623" to-port="1" />
		<edge from-layer="623" from-port="2" to-layer="624" to-port="1" />
		<edge from-layer="624" from-port="2" to-layer="629" to-port="0" />
		<edge from-layer="625" from-port="0" to-layer="629" to-port="1" />
		<edge from-layer="626" from-port="0" to-layer="629" to-port="2" />
		<edge from-layer="627" from-port="0" to-layer="629" to-port="3" />
		<edge from-layer="628" from-port="0" to-layer="629" to-port="4" />
		<edge from-layer="629" from-port="5" to-layer="634" to-port="0" />
		<edge from-layer="630" from-port="0" to-layer="634" to-port="1" />
		<edge from-layer="631" from-port="0" to-layer="634" to-port="2" />
		<edge from-layer="632" from-port="0" to-layer="634" to-port="3" />
		<edge from-layer="633" from-port="0" to-layer="634" to-port="4" />
		<edge from-layer="634" from-port="5" to-layer="635" to-port="0" />
		<edge from-layer="635" from-port="1" to-layer="640" to-port="0" />
		<edge from-layer="636" from-port="0" to-layer="640" to-port="1" />
		<edge from-layer="637" from-port="0" to-layer="640" to-port="2" />
		<edge from-layer="638" from-port="0" to-layer="640" to-port="3" />
		<edge from-layer="639" from-port="0" to-layer="640" to-port="4" />
		<edge from-layer="640" from-port="5" to-layer="644" to-port="0" />
		<edge from-layer="641" from-port="0" to-layer="643" to-port="0" />
		<edge from-layer="642" from-port="0" to-layer="643" to-port="1" />
		<edge from-layer="643" from-port="2" to-layer="644" to-port="1" />
		<edge from-layer="644" from-port="2" to-layer="649" to-port="0" />
		<edge from-layer="645" from-port="0" to-layer="649" to-port="1" />
		<edge from-layer="646" from-port="0" to-layer="649" to-port="2" />
		<edge from-layer="647" from-port="0" to-layer="649" to-port="3" />
		<edge from-layer="648" from-port="0" to-layer="649" to-port="4" />
		<edge from-layer="649" from-port="5" to-layer="650" to-port="1" />
		<edge from-layer="650" from-port="2" to-layer="655" to-port="0" />
		<edge from-layer="651" from-port="0" to-layer="655" to-port="1" />
		<edge from-layer="652" from-port="0" to-layer="655" to-port="2" />
		<edge from-layer="653" from-port="0" to-layer="655" to-port="3" />
		<edge from-layer="654" from-port="0" to-layer="655" to-port="4" />
		<edge from-layer="655" from-port="5" to-layer="660" to-port="0" />
		<edge from-layer="656" from-port="0" to-layer="657" to-port="0" />
		<edge from-layer="657" from-port="1" to-layer="659" to-port="0" />
		<edge from-layer="658" from-port="0" to-layer="659" to-port="1" />
		<edge from-layer="659" from-port="2" to-layer="660" to-port="1" />
		<edge from-layer="660" from-port="2" to-layer="665" to-port="0" />
		<edge from-layer="661" from-port="0" to-layer="665" to-port="1" />
		<edge from-layer="662" from-port="0" to-layer="665" to-port="2" />
		<edge from-layer="663" from-port="0" to-layer="665" to-port="3" />
		<edge from-layer="664" from-port="0" to-layer="665" to-port="4" />
		<edge from-layer="665" from-port="5" to-layer="670" to-port="0" />
		<edge from-layer="666" from-port="0" to-layer="670" to-port="1" />
		<edge from-layer="667" from-port="0" to-layer="670" to-port="2" />
		<edge from-layer="668" from-port="0" to-layer="670" to-port="3" />
		<edge from-layer="669" from-port="0" to-layer="670" to-port="4" />
		<edge from-layer="670" from-port="5" to-layer="671" to-port="0" />
		<edge from-layer="671" from-port="1" to-layer="676" to-port="0" />
		<edge from-layer="672" from-port="0" to-layer="676" to-port="1" />
		<edge from-layer="673" from-port="0" to-layer="676" to-port="2" />
		<edge from-layer="674" from-port="0" to-layer="676" to-port="3" />
		<edge from-layer="675" from-port="0" to-layer="676" to-port="4" />
		<edge from-layer="676" from-port="5" to-layer="681" to-port="0" />
		<edge from-layer="677" from-port="0" to-layer="678" to-port="0" />
		<edge from-layer="678" from-port="1" to-layer="680" to-port="0" />
		<edge from-layer="679" from-port="0" to-layer="680" to-port="1" />
		<edge from-layer="680" from-port="2" to-layer="681" to-port="1" />
		<edge from-layer="681" from-port="2" to-layer="686" to-port="0" />
		<edge from-layer="682" from-port="0" to-layer="686" to-port="1" />
		<edge from-layer="683" from-port="0" to-layer="686" to-port="2" />
		<edge from-layer="684" from-port="0" to-layer="686" to-port="3" />
		<edge from-layer="685" from-port="0" to-layer="686" to-port="4" />
		<edge from-layer="686" from-port="5" to-layer="691" to-port="0" />
		<edge from-layer="687" from-port="0" to-layer="691" to-port="1" />
		<edge from-layer="688" from-port="0" to-layer="691" to-port="2" />
		<edge from-layer="689" from-port="0" to-layer="691" to-port="3" />
		<edge from-layer="690" from-port="0" to-layer="691" to-port="4" />
		<edge from-layer="691" from-port="5" to-layer="692" to-port="0" />
		<edge from-layer="692" from-port="1" to-layer="697" to-port="0" />
		<edge from-layer="693" from-port="0" to-layer="697" to-port="1" />
		<edge from-layer="694" from-port="0" to-layer="697" to-port="2" />
		<edge from-layer="695" from-port="0" to-layer="697" to-port="3" />
		<edge from-layer="696" from-port="0" to-layer="697" to-port="4" />
		<edge from-layer="697" from-port="5" to-layer="701" to-port="0" />
		<edge from-layer="698" from-port="0" to-layer="700" to-port="0" />
		<edge from-layer="699" from-port="0" to-layer="700" to-port="1" />
		<edge from-layer="700" from-port="2" to-layer="701" to-port="1" />
		<edge from-layer="701" from-port="2" to-layer="706" to-port="0" />
		<edge from-layer="702" from-port="0" to-layer="706" to-port="1" />
		<edge from-layer="703" from-port="0" to-layer="706" to-port="2" />
		<edge from-layer="704" from-port="0" to-layer="706" to-port="3" />
		<edge from-layer="705" from-port="0" to-layer="706" to-port="4" />
		<edge from-layer="706" from-port="5" to-layer="707" to-port="1" />
		<edge from-layer="707" from-port="2" to-layer="712" to-port="0" />
		<edge from-layer="708" from-port="0" to-layer="712" to-port="1" />
		<edge from-layer="709" from-port="0" to-layer="712" to-port="2" />
		<edge from-layer="710" from-port="0" to-layer="712" to-port="3" />
		<edge from-layer="711" from-port="0" to-layer="712" to-port="4" />
		<edge from-layer="712" from-port="5" to-layer="717" to-port="0" />
		<edge from-layer="713" from-port="0" to-layer="714" to-port="0" />
		<edge from-layer="714" from-port="1" to-layer="716" to-port="0" />
		<edge from-layer="715" from-port="0" to-layer="716" to-port="1" />
		<edge from-layer="716" from-port="2" to-layer="717" to-port="1" />
		<edge from-layer="717" from-port="2" to-layer="722" to-port="0" />
		<edge from-layer="718" from-port="0" to-layer="722" to-port="1" />
		<edge from-layer="719" from-port="0" to-layer="722" to-port="2" />
		<edge from-layer="720" from-port="0" to-layer="722" to-port="3" />
		<edge from-layer="721" from-port="0" to-layer="722" to-port="4" />
		<edge from-layer="722" from-port="5" to-layer="727" to-port="0" />
		<edge from-layer="723" from-port="0" to-layer="727" to-port="1" />
		<edge from-layer="724" from-port="0" to-layer="727" to-port="2" />
		<edge from-layer="725" from-port="0" to-layer="727" to-port="3" />
		<edge from-layer="726" from-port="0" to-layer="727" to-port="4" />
		<edge from-layer="727" from-port="5" to-layer="728" to-port="0" />
		<edge from-layer="728" from-port="1" to-layer="731" to-port="0" />
		<edge from-layer="729" from-port="0" to-layer="730" to-port="0" />
		<edge from-layer="730" from-port="1" to-layer="731" to-port="1" />
		<edge from-layer="731" from-port="2" to-layer="735" to-port="0" />
		<edge from-layer="731" from-port="2" to-layer="742" to-port="0" />
		<edge from-layer="732" from-port="0" to-layer="741" to-port="0" />
		<edge from-layer="733" from-port="0" to-layer="739" to-port="0" />
		<edge from-layer="733" from-port="0" to-layer="740" to-port="0" />
		<edge from-layer="734" from-port="0" to-layer="740" to-port="1" />
		<edge from-layer="735" from-port="1" to-layer="736" to-port="0" />
		<edge from-layer="736" from-port="1" to-layer="738" to-port="0" />
		<edge from-layer="737" from-port="0" to-layer="738" to-port="1" />
		<edge from-layer="738" from-port="2" to-layer="739" to-port="1" />
		<edge from-layer="739" from-port="2" to-layer="740" to-port="2" />
		<edge from-layer="740" from-port="3" to-layer="741" to-port="1" />
		<edge from-layer="741" from-port="2" to-layer="742" to-port="1" />
		<edge from-layer="742" from-port="2" to-layer="743" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
		<nncf>
			<friendly_names_were_updated value="True" />
			<quantization>
				<advanced_parameters value="{'overflow_fix': 'enable', 'quantize_outputs': False, 'inplace_statistics': True, 'disable_channel_alignment': True, 'disable_bias_correction': False, 'batchwise_statistics': None, 'activations_quantization_params': None, 'weights_quantization_params': None, 'quantizer_propagation_rule': 3, 'activations_range_estimator_params': {'min': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}, 'max': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}}, 'weights_range_estimator_params': {'min': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}, 'max': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}}, 'bias_correction_params': {'apply_for_all_nodes': False, 'threshold': None}, 'smooth_quant_alphas': {'convolution': -1, 'matmul': 0.95}, 'smooth_quant_alpha': None, 'backend_params': {}}" />
				<fast_bias_correction value="True" />
				<ignored_scope>
					<patterns value="['/head/Conv']" />
				</ignored_scope>
				<model_type value="None" />
				<preset value="mixed" />
				<subset_size value="24" />
				<target_device value="ANY" />
			</quantization>
			<version value="3.5.0" />
		</nncf>
	</rt_info>
</net>
